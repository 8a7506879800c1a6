name: nail gun
aliases: [nailer]
keywords: [power tool, carpentry, framing, pneumatic, staple gun]
description: An upright driver head with a grip behind it and a long magazine below.
sizes: {h: 0.24..0.34, r: 0.035..0.052, l: 0.2..0.26}
parts:
  - {revolve: [[0.008, 0], [0.012, 0.3*h], [0.7*r, 0.45*h], [r, 0.65*h], [r, 0.95*h], [0.7*r, h]]}
  - {tube: [[0, 0, 0.7*h], [l, 0, 0.72*h]], radius: 0.021}
  - {box: [0.025, 0.025, [0.25*h, 0.72*h]], at: [0.92*l, 0, 0]}
variants:
  finish: {parts: [{box: [[0, l + 0.03], 0.022, [0.08*h, 0.28*h]]}]}
  framing: {parts: [{box: [[0, 1.7*l], 0.025, 0.075], turn: [0, -22, 0], at: [0.01, 0, 0.18*h]}]}
  coil: {parts: [{cylinder: [0.13, 0.13, 0.075], turn: [0, -12, 0], at: [0.6*l, 0, 0.25*h]}, {box: [[0, 0.5*l], 0.02, 0.05], at: [0, 0, 0.2*h]}]}
  cordless: {parts: [{box: [[0, l], 0.022, [0.08*h, 0.28*h]]}, {box: [0.06, 0.075, 0.12], round: 0.01, at: [l + 0.01, 0, 0.65*h]}]}
