name: toad
parent: frog
keywords: [animal, amphibian, garden, warty, pond]
description: A broad, squat, tailless body with bulging eyes and short folded legs.
sizes: {w: 0.66..0.8, tilt: 15..32, limb: 0.06..0.075, unit: 0.07..0.13}
define:
  foot:
    - {tube: [[0, 0, 0], [0.18, 0, 0]], radius: 0.018, around: 3, arc: 60}
  arms:
    - mirror: x
      vary: true
      sizes: {x: 0.2..0.32, y: -0.4..-0.28}
      parts:
        - {tube: [[0.16, -0.2, 0.33], [0.34, -0.16, 0.19], [x, y, 0.02]], radius: [limb, 0.6*limb], ends: round}
        - {use: foot, scale: 0.75, turn: [0, 0, -130], at: [x, y, 0.02]}
parts:
  - scale: unit
    at: [0, 0, 0.28*unit]
    turn: [-tilt, 0, 0]
    parts:
      - {ellipsoid: [w, 0.85, 0.7*w]}
      - {ellipsoid: [0.42, 0.44, 0.24], at: [0, -0.36, 0.02]}
      - {ellipsoid: [0.12, 0.13, 0.13], at: [0.13, -0.39, 0.13], mirror: x}
  - {use: arms, scale: unit}
variants:
  sitting:
    weight: 3
    parts:
      - {tube: [[0.1, 0.3, 0.15], [0.36..0.5, -0.04, 0.22], [0.25, 0.38, 0.06], [0.42, 0.14, 0.02]], radius: [1.9*limb, 1.3*limb, limb, 0.5*limb], ends: round, mirror: x, vary: true, scale: unit}
      - {use: foot, turn: [0, 0, -80], at: [0.42*unit, 0.14*unit, 0.02*unit], mirror: x, scale: unit}
  crawling:
    weight: 2
    sizes: {tilt: 0..12}
    parts:
      - scale: unit
        mirror: x
        vary: true
        sizes: {y: 0.35..0.75}
        parts:
          - {tube: [[0.1, 0.3, 0.25], [0.52, y - 0.35, 0.25], [0.38, y + 0.05, 0.1], [0.62, y, 0.02]], radius: [1.6*limb, 1.2*limb, 0.8*limb, 0.5*limb], ends: round}
          - {use: foot, turn: [0, 0, -40], at: [0.62, y, 0.02]}
  flattened:
    sizes: {w: 0.8..0.9, tilt: 3..10}
    parts:
      - {tube: [[0.15, 0.3, 0.15], [0.48, 0.05, 0.16], [0.35, 0.36, 0.06], [0.5, 0.18, 0.02]], radius: [0.12, 0.09, 0.06, 0.035], ends: round, mirror: x, scale: unit}
