name: squirrel
keywords: [animal, rodent, park, forest, bushy tail, chipmunk]
description: A small crouching body with a huge, bushy, curled tail.
sizes: {size: 0.2..0.27, tilt: 55..70, curl: 1}
parts:
  - scale: size
    parts:
      - turn: [-tilt, 0, 0]
        at: [0, 0.1, 0.22]
        parts:
          - {ellipsoid: [0.38, 0.42, [-0.2, 0.58]], taper: 0.7, turn: [90, 0, 0]}
          - turn: [tilt, 0, 0]
            at: [0, -0.6, 0.03]
            parts:
              - {tube: [[0, 0, 0], [0, -0.15, -0.04]], radius: [0.125, 0.05], ends: round}
              - {ellipsoid: [0.07, 0.03, 0.16], at: [0.07, 0.04, 0.15], mirror: x}
          - {tube: [[0.1, -0.38, -0.05], [0.11, -0.33, -0.2], [0.06, -0.43, -0.24]], radius: [0.05, 0.025], ends: round, mirror: x}
      - {tube: [[0.13, 0.1, 0.17], [0.16, 0.14, 0.03], [0.17, -0.1, 0.02]], radius: [0.13, 0.04, 0.025], ends: round, mirror: x}
      - {tube: [[0, 0.25, 0.14], [0, 0.48, 0.2 + 0.15*curl], [0, 0.8 - 0.38*curl, 0.3 + 0.45*curl], [0, 1.1 - 0.42*curl, 0.25 + 0.6*curl]], radius: [0.06, 0.14, 0.17, 0.08], smooth: true, ends: round}
variants:
  sitting: {weight: 2}
  crouching: {sizes: {tilt: 10..25}}
  running: {sizes: {tilt: 0, curl: 0..0.3}}
