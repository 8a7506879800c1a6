name: curtain rod
aliases: [curtain pole, curtain rail]
parent: rail
keywords: [fitting, window, curtain, finial, shower rod, closet rod]
description: A long pole with end caps, on brackets or between walls.
sizes: {l: 1.2..2.6, r: 0.01..0.018}
define:
  pole:
    - {tube: [[-l/2, 0, 0], [l/2, 0, 0]], radius: r}
  brackets:
    - {tube: [[0, 0, 0], [0, 0.09, 0]], radius: 0.008, at: [0.44*l, 0, 0], mirror: x}
    - {box: [0.03, 0.008, 0.08], at: [0.44*l, 0.09, 0], mirror: x}
    - {ellipsoid: [0.06..0.11, 0.055, 0.055], at: [l/2 + 0.02, 0, 0], mirror: x}
variants:
  with finials:
    weight: 2
    parts:
      - {use: pole}
      - {use: brackets}
  with rings:
    weight: 2
    parts:
      - {use: pole}
      - {use: brackets}
      - {ring: 0.028, radius: 0.004, turn: [0, 90, 0], at: [-0.4*l, 0, -0.012], to: [0.4*l, 0, -0.012], repeat: 10}
  between walls:
    sizes: {l: 1..1.7}
    parts:
      - {use: pole}
      - {cylinder: [0.06, 0.06, 0.025], turn: [0, 90, 0], at: [l/2, 0, 0], mirror: x}
  double:
    parts:
      - {use: pole, step: [0, 0.055, 0], repeat: 2}
      - {use: brackets}
