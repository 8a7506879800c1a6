name: rat
keywords: [animal, rodent, mouse, pest, hamster, tail]
description: A low, pear-shaped body with a pointed snout, round ears and a long thin tail.
sizes: {size: 0.18..0.25, tilt: 0..6, ear: 0.13, plump: 0.36..0.44}
parts:
  - scale: size
    parts:
      - turn: [-tilt, 0, 0]
        at: [0, 0.2, 0.22]
        parts:
          - {ellipsoid: [plump, plump, [-0.25, 0.6]], taper: 0.7, turn: [90, 0, 0]}
          - turn: [tilt, 0, 0]
            at: [0, -0.55, 0.03]
            parts:
              - {tube: [[0, 0, 0], [0, -0.24, -0.05]], radius: [0.12, 0.09, 0.025], ends: round}
              - {ellipsoid: [ear, 0.03, ear], at: [0.1, 0.02, 0.13], mirror: x}
          - {tube: [[0.09, -0.38, -0.05], [0.11, -0.38, -0.2], [0.11, -0.46, -0.21]], radius: [0.045, 0.02], ends: round, mirror: x}
      - {tube: [[0.13, 0.22, 0.18], [0.17, 0.28, 0.03], [0.19, 0.08, 0.015]], radius: [0.1, 0.03, 0.02], ends: round, mirror: x}
      - {tube: [[0, 0.38, 0.15], [0, 0.65, 0.04], [-0.25..0.25, 1, 0.02], [-0.4..0.4, 1.3, 0.02]], radius: [0.035, 0.008], smooth: true}
variants:
  on all fours: {weight: 2}
  sitting up: {sizes: {tilt: 45..65}}
  mouse: {sizes: {size: 0.07..0.1, ear: 0.2, plump: 0.48}}
