name: pedestrian
aliases: [passerby]
parent: person
keywords: [street, walking, walker, traffic, jogger]
description: A clothed adult walking or waiting, upright, often with a bag.
sizes: {build: 0.9..1.3, stride: 10..28, swing: stride*(0.5..1.1), elbow: 5..35, knee: 5..35, lean: 0..6}
define:
  leg:
    - {tube: [[0, 0, 0], [0.01, 0, -0.44]], radius: [0.092*build, 0.065*build], ends: round}
    - at: [0.01, 0, -0.44]
      turn: [knee*(0.3..1), 0, 0]
      parts:
        - {tube: [[0, 0, 0], [0, 0, -0.42]], radius: [0.065*build, 0.048], ends: round}
        - {ellipsoid: [0.1, [-0.2, 0.07], 0.09], at: [0, 0, -0.45]}
  arm:
    - {tube: [[0, 0, 0], [0.04, 0, -0.3]], radius: 0.052*build, ends: round}
    - {tube: [[0, 0, 0], [0, 0, -0.37]], radius: [0.046*build, 0.033], ends: round, turn: [-elbow*(0.5..1), 0, 0], at: [0.04, 0, -0.3]}
parts:
  - {use: leg, turn: [-stride - knee/3, 0, 0], at: [0.09, 0, 0.92]}
  - {use: leg, scale: [-1, 1, 1], turn: [0.7*stride, 0, 0], at: [-0.09, 0, 0.92]}
  - at: [0, 0, 0.92]
    turn: [lean, 0, -8..8]
    parts:
      - {ellipsoid: [0.36*build, 0.25*build, [-0.12, 0.58]], square: 0.5}
      - {tube: [[0, 0, 0.5], [0, -0.01, 0.66]], radius: 0.055}
      - {ellipsoid: [0.17, 0.21, 0.24], at: [0, -0.02, 0.72]}
      - {use: arm, turn: [swing, 0, 0], at: [0.18*build, 0, 0.48]}
      - {use: arm, scale: [-1, 1, 1], turn: [-swing, 0, 0], at: [-0.18*build, 0, 0.48]}
variants:
  walking: {weight: 3}
  waiting:
    weight: 2
    sizes: {stride: 0..5, knee: 0..8, elbow: 5..120}
  backpack:
    weight: 2
    parts:
      - {box: [0.3, 0.16..0.26, 0.38..0.5], round: 0.07, at: [0, 0.17, 1.2]}
  coat and bag:
    sizes: {stride: 5..18}
    parts:
      - {cylinder: [0.48*build, 0.4*build, [0.45..0.7, 1.25]], taper: 0.65}
      - {box: [0.12, 0.3..0.42, 0.32], round: 0.03, at: [0.3*build, 0.03, 0.6..0.95]}
  jogging:
    sizes: {stride: 25..38, knee: 50..85, elbow: 100..120, lean: 6..14}
