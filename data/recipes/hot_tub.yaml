name: hot tub
aliases: [jacuzzi, spa tub, whirlpool tub]
keywords: [bathing, spa, garden, pool, whirlpool, hotel]
description: A broad, deep tub for several people, with a bench inside.
sizes: {w: 1.8..2.3, d: w*(0.85..1), h: 0.75..0.95, square: 0.85}
parts:
  - {cylinder: [w, d, [0, h - 0.06]], square: square}
  - {cylinder: [w + 0.05, d + 0.05, [h - 0.07, h]], square: square}
  - {cylinder: [w - 0.4, d - 0.4, [0.4, h + 0.1]], taper: 1.1, square: 0.8*square, cut: true}
  - {cylinder: [0.42*w, 0.42*d, [0.1, h]], square: 0.5*square, cut: true}
define:
  steps:
    - {box: [0.75, [-0.55, 0], [0, 0.2]], at: [0, -d/2, 0]}
    - {box: [0.75, [-0.28, 0.05], [0, 0.42]], at: [0, -d/2, 0]}
variants:
  square:
    weight: 3
    parts:
      - {ellipsoid: [0.3, 0.12, 0.14], at: [0.2*w, d/2 - 0.13, h], mirror: xy}
  round:
    weight: 2
    sizes: {square: 0, d: w}
  filled:
    parts:
      - {cylinder: [w - 0.2, d - 0.2, [0.3, h - 0.16]], square: square}
      - {use: steps, chance: 0.5}
  barrel:
    sizes: {square: 0, w: 1.5..1.9, d: w, h: 1..1.1}
    parts:
      - {ring: w/2, radius: 0.018, at: [0, 0, 0.2], step: [0, 0, 0.55], repeat: 2}
      - {use: steps}
