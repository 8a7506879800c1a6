name: medal
keywords: [award, prize, sport, military, ribbon, badge]
description: A disc or a star that hangs from a ribbon.
sizes: {r: 0.025..0.042, l: 0.15..0.38}
define:
  disc: [{cylinder: [2*r, 2*r, 0.004], turn: [90, 0, 0]}, {ring: 0.95*r, radius: 0.003, turn: [90, 0, 0]}]
  short ribbon: [{extrude: [[0, r], [0.017, r + 0.014], [0.017, r + 0.05], [-0.017, r + 0.05], [-0.017, r + 0.014]], plane: xz, depth: 0.002}]
parts: [{ring: 0.005, radius: 0.0013, turn: [90, 0, 0], at: [0, 0, r + 0.002]}]
variants:
  neck ribbon: {parts: [{use: disc}, {tube: [[0, 0, r + 0.005], [0.22*l, 0, 0.75*l], [0.15*l, 0, 0.96*l], [0, 0, l]], radius: 0.012, flatten: [1, 0.1, 1], smooth: true, mirror: x}]}
  military: {sizes: {r: 0.017..0.02}, parts: [{use: disc}, {use: short ribbon}]}
  v ribbon: {parts: [{use: disc}, {box: [0.8*r, 0.002, [0, 2.6*r]], turn: [0, 22, 0], at: [0, 0, r], mirror: x}]}
  star: {sizes: {r: 0.02..0.024}, parts: [{extrude: [[-0.35*r, 0.25*r], [0, 1.05*r], [0.35*r, 0.25*r], [0, -0.1*r]], plane: xz, depth: 0.004, around: 5, axis: y}, {use: short ribbon}]}
  bare: {parts: [{use: disc}]}
