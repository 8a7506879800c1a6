name: kangaroo
keywords: [animal, marsupial, wallaby, australia, hopping]
description: A pear-shaped body on big haunches and long feet, with a thick tail and small arms.
sizes: {lean: 15..35, bulk: 0.9..1.15, kick: 0, tip: 0.03, sy: -0.62*sin(lean), sz: 0.6 + 0.62*cos(lean)}
parts:
  - {ellipsoid: [0.38*bulk, 0.44*bulk, [-0.2, 0.72]], taper: 0.55, turn: [lean, 0, 0], at: [0, 0, 0.6]}
  - {tube: [[0, 0.08, 0.55], [0, 0.35, 0.25 + 0.55*tip], [0, 0.65, tip + 0.04], [-0.15..0.15, 1.1, tip]], radius: [0.12, 0.065, 0.02], smooth: true}
  - {tube: [[0, 0.85*sy, sz - 0.1], [0, sy - 0.06, sz + 0.18]], radius: [0.09, 0.055]}
  - at: [0, sy - 0.06, sz + 0.2]
    turn: [10, 0, -30..30]
    parts:
      - {tube: [[0, 0, 0], [0, -0.17, 0]], radius: [0.075, 0.035], ends: round}
      - {ellipsoid: [0.06, 0.025, [0, 0.2]], turn: [-15, 25, 0], at: [0.03, 0.02, 0.03], mirror: x}
  - {tube: [[0.1, 0.8*sy, sz - 0.13], [0.14, 0.8*sy - 0.1, sz - 0.32], [0.07, sy - (0.15..0.27), sz - (0.3..0.5)]], radius: [0.045, 0.02], ends: round, mirror: x, vary: true}
  - {tube: [[0, 0, 0], [0.04, -0.2, -0.17], [0.02, 0.06, -0.56], [0.03, -0.3 + kick/300, -0.58 - kick/300]], radius: [0.15*bulk, 0.075, 0.035, 0.028], flatten: [0.75, 1, 1], ends: round, turn: [kick, 0, 0], at: [0.13, 0.02, 0.6], mirror: x}
variants:
  upright: {weight: 3}
  hopping: {weight: 2, sizes: {lean: 55..75, kick: 15..55, tip: 0.5..0.8}}
  grazing: {sizes: {lean: 80..100}}
