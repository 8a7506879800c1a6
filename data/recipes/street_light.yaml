name: street light
aliases: [street lamp, lamp post, light pole]
keywords: [street, lighting, road, lantern, outdoor]
description: A tall pole that carries a lantern on top or a lamp on an outreaching arm.
sizes: {h: 5..10, d: 0.14..0.22, reach: 1..2.6, rise: 0.2..1}
define:
  arm:
    - {tube: [[0, 0, h - 0.1], [0.25*reach, 0, h + 0.7*rise], [reach, 0, h + rise]], radius: 0.045, smooth: true}
    - {ellipsoid: [0.7..0.95, 0.35, 0.2], square: 0..0.7, at: [reach + 0.25, 0, h + rise]}
  lantern:
    - one_of:
        - {ellipsoid: [0.45, 0.45, [0, 0.45]]}
        - {revolve: [[0.1, 0], [0.22, 0.45], [0.28, 0.47], [0.03, 0.7]], square: 0|1}
parts:
  - {cylinder: [d, d, [0, h]], taper: 0.55}
  - {cylinder: [1.7*d, 1.7*d, [0, 0.4..1.1]], taper: 0.75, chance: 0.7}
variants:
  one arm: {weight: 3, parts: [{use: arm}]}
  lantern: {weight: 2, sizes: {h: 2.8..4.2}, parts: [{use: lantern, at: [0, 0, h]}]}
  two arms: {parts: [{use: arm, mirror: x}]}
  flat head:
    parts:
      - {box: [[-0.1, 0.8..1.3], 0.35, 0.1], turn: [0, -12..0, 0], at: [0, 0, h]}
  cluster:
    sizes: {h: 3..4.5}
    parts:
      - around: 2|3|4
        parts:
          - {tube: [[0, 0, h - 0.5], [0.4, 0, h - 0.55], [0.6, 0, h - 0.2]], radius: 0.03, smooth: true}
          - {use: lantern, at: [0.6, 0, h - 0.2]}
  crook:
    sizes: {h: 3..4.5, d: 0.1..0.14}
    parts:
      - {tube: [[0, 0, h - 0.1], [0.1, 0, h + 0.4], [0.5, 0, h + 0.5], [0.75, 0, h + 0.15]], radius: 0.03, smooth: true}
      - {revolve: [[0.1, -0.35], [0.28, -0.22], [0.08, 0], [0.03, 0.15]], at: [0.75, 0, h]}
