name: syringe
keywords: [medical, injection, needle, vaccine, hospital, plunger]
description: A barrel with finger tabs, a plunger behind and a needle in front.
sizes: {r: 0.005..0.009, l: 0.06..0.085, out: l*(0.15..0.8), needle: 0.025..0.04}
parts:
  - {revolve: [[0.0015, -0.012], [0.0025, -0.003], [r, 0], [r, l]], turn: [0, 90, 0]}
  - {cylinder: [2.3*r, 4.2*r, 0.002], square: 0.4, turn: [0, 90, 0], at: [l, 0, 0]}
  - {box: [[l, l + out], 1.5*r, 0.0012], around: 2, arc: 90, axis: x}
  - {cylinder: [2.4*r, 2.4*r, 0.002], turn: [0, 90, 0], at: [l + out, 0, 0]}
  - {tube: [[0, 0, 0], [-0.012 - needle, 0, 0]], radius: 0.0006}
variants:
  disposable: {weight: 3}
  slim: {sizes: {r: 0.0035}}
  large: {sizes: {r: 0.011..0.015, l: 0.1..0.12, needle: 0|0.035}}
  ringed: {parts: [{ring: 0.011, radius: 0.0016, at: [l + out + 0.011, 0, 0]}, {ring: 0.009, radius: 0.0015, at: [l - 0.009, r + 0.009, 0], mirror: y}]}
