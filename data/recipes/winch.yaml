name: winch
keywords: [machine, hoist, cable, drum, lifting, capstan, windlass]
description: A cable drum between two cheeks, turned by a crank or a motor.
sizes: {r: 0.05..0.1, w: r*(1.6..2.6)}
parts:
  - {cylinder: [1.3*r, 1.3*r, w], turn: [0, 90, 0]}
  - {cylinder: [2*r, 2*r, 0.1*r], turn: [0, 90, 0], at: [w/2, 0, 0], mirror: x}
  - {box: [0.12*r, 2.2*r, [-1.3*r, 0.4*r]], taper: [1, 0.4], at: [w/2 + 0.2*r, 0, 0], mirror: x}
  - {box: [w + 0.6*r, 2.2*r, 0.12*r], at: [0, 0, -1.3*r]}
variants:
  hand: {parts: [{tube: [[-0.7*w, 0, 0], [w/2 + 0.6*r, 0, 0], [w/2 + 0.6*r, -r, 2.4*r], [w/2 + 2*r, -r, 2.4*r]], radius: [0.13*r, 0.13*r, 0.13*r, 0.22*r]}]}
  electric: {parts: [{cylinder: [1.6*r, 1.6*r, [w/2, w/2 + 2.2*r]], turn: [0, 90, 0]}, {cylinder: [1.9*r, 1.9*r, [-w/2 - 1.3*r, -w/2]], turn: [0, 90, 0]}, {box: [w, 1.2*r, 0.6*r], round: 0.1*r, at: [0.2*w, 0, 1.25*r]}]}
  two cranks: {sizes: {r: 0.15..0.3}, parts: [{tube: [[0, 0, 0], [w/2 + 0.5*r, 0, 0], [w/2 + 0.5*r, 0, 1.3*r], [w/2 + 1.3*r, 0, 1.3*r]], radius: 0.08*r, around: 2, axis: y}]}
