name: dumbbell
aliases: [hand weight]
keywords: [gym, fitness, exercise, weight, lifting]
description: A short bar with a weight at each end.
sizes: {grip: 0.06..0.075, r: 0.04..0.08, l: 0.05..0.1}
parts:
  - {tube: [[-grip, 0, 0], [grip, 0, 0]], radius: 0.015}
variants:
  round: {parts: [{tube: [[grip, 0, 0], [grip + l, 0, 0]], radius: r, mirror: x}]}
  hexagonal:
    parts:
      - {extrude: [[r, 0], [r/2, 0.87*r], [-r/2, 0.87*r], [-r, 0], [-r/2, -0.87*r], [r/2, -0.87*r]], plane: yz, depth: [grip, grip + l], mirror: x}
  plates:
    parts:
      - {tube: [[0, 0, 0], [0.2, 0, 0]], radius: 0.013, mirror: x}
      - {tube: [[grip, 0, 0], [grip + 0.02, 0, 0]], radius: 1.3*r - 0.012*i, repeat: 2|3|4, step: [0.025, 0, 0], mirror: x}
  globes: {parts: [{ellipsoid: [2*r, 2*r, 2*r], at: [grip + 0.9*r, 0, 0], mirror: x}]}
  coated:
    sizes: {r: 0.025..0.04, l: 0.04..0.06, grip: 0.055}
    parts: [{ellipsoid: [1.3*l, 2*r, 2*r], square: 0.5, at: [grip + l/2, 0, 0], mirror: x}]
