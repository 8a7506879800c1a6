name: corkscrew
aliases: [wine opener]
keywords: [utensil, bar, wine, cork, opener, sommelier]
description: A steel helix under a cross handle, or inside a frame with two wings.
sizes: {l: 0.05..0.07, r: 0.004..0.005, shank: 0.02..0.04}
parts:
  - {tube: [[r, 0, 0], [0, r, l/20], [-r, 0, l/10], [0, -r, 3*l/20], [r, 0, l/5]], radius: 0.0013, smooth: true, repeat: 5, step: [0, 0, l/5]}
  - {cylinder: [0.005, 0.005, [l, l + shank]]}
variants:
  cross handle:
    weight: 2
    parts:
      - {tube: [[-0.04, 0, l + shank], [0, 0, l + shank], [0.04, 0, l + shank]], radius: [0.007, 0.01, 0.007], ends: round}
  winged:
    sizes: {spread: 0.025..0.06}
    parts:
      - {ring: 0.016, radius: 0.003}
      - {box: [0.003, 0.012, [0, l + 0.02]], at: [0.016, 0, 0], mirror: x}
      - {tube: [[0.014, 0, l + 0.02], [spread, 0, 0.02]], radius: 0.004, mirror: x}
      - {ring: 0.016, radius: 0.003, turn: [90, 0, 0], at: [0, 0, l + shank + 0.016]}
  waiter's:
    sizes: {shank: 0.012}
    parts:
      - {tube: [[-0.045, 0, l + 0.015], [0, 0, l + 0.018], [0.065, 0, l + 0.005]], radius: 0.008, flatten: [1, 0.7, 1], smooth: true, ends: round}
      - {tube: [[-0.043, 0, l + 0.015], [-(0.03..0.07), 0, l - 0.035]], radius: 0.005, square: 1}
  loop handle:
    parts: [{ring: 0.016, radius: 0.003, scale: [2, 1, 1], turn: [90, 0, 0], at: [0, 0, l + shank + 0.015]}]
