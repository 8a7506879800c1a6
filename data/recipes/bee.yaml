name: bee
keywords: [insect, bug, animal, wasp, fly, wings, bumblebee, honeybee]
description: A round thorax and a pointed abdomen, with two pairs of small wings and six legs.
sizes: {size: 0.012..0.016, girth: 0.32, leg: 0.3, feeler: 0.18, flap: 15..45, sweep: 15..35}
define:
  legs:
    - {tube: [[0, 0, 0], [0.35*leg, 0, 0.05], [0.7*leg, 0, -0.12], [leg, 0, -0.25]], radius: [0.03, 0.015], turn: [0, 0, (i - 1)*45 + (-8..8)], at: [0.1, -0.18, -0.05], to: [0.12, 0.08, -0.05], repeat: 3, mirror: x, vary: true}
    - {tube: [[0.04, -0.48, 0.02], [0.12, -0.6, 0.1], [0.22, -0.5 - feeler, 0.08]], radius: 0.012, mirror: x}
parts:
  - scale: size
    parts:
      - {ellipsoid: [0.25, 0.18, 0.24], at: [0, -0.4, 0]}
      - {ellipsoid: [girth, 0.35, girth], at: [0, -0.15, 0.02]}
      - {ellipsoid: [girth, girth, [0, 0.58]], taper: 0.75, turn: [-105, 0, 0]}
      - {use: legs}
      - {ellipsoid: [[0, 0.65 - 0.22*i], 0.2, 0.008], turn: [0, -flap, sweep + 25*i], at: [0.06, -0.17, 0.14], repeat: 2, mirror: x}
variants:
  flying: {weight: 2}
  resting: {sizes: {flap: 8, sweep: 58}}
  bumblebee: {sizes: {size: 0.018..0.024, girth: 0.48}}
  wasp: {sizes: {girth: 0.22, leg: 0.42}}
