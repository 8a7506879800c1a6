name: parking meter
keywords: [street, parking, coins, pavement, pay station]
description: A small, round-topped head on a waist-high post.
sizes: {h: 0.95..1.1, w: 0.16..0.21, d: 0.11..0.15}
define:
  head:
    - {box: [0.6*w, d, [0, 0.24]], taper: [1.6, 1], round: 0.02}
    - {cylinder: [w, w, d], turn: [90, 0, 0], at: [0, 0, 0.28]}
  post:
    - {cylinder: [0.06, 0.06, [0, h]]}
    - {cylinder: [0.14, 0.14, [0, 0.06]], taper: 0.5, chance: 0.6}
variants:
  single:
    weight: 3
    parts:
      - {parts: [{use: post}, {use: head, at: [0, 0, h]}]}
  twin:
    weight: 2
    parts:
      - {use: post}
      - {tube: [[0, 0, h - 0.1], [0.6*w, 0, h - 0.05], [0.6*w, 0, h]], radius: 0.03, mirror: x}
      - {use: head, at: [0.6*w, 0, h], mirror: x}
  pay station:
    parts:
      - {box: [0.35..0.45, 0.3, [0, 1.55]], round: 0.04}
      - {box: [0.42, 0.36, 0.03], turn: [20, 0, 0], at: [0, 0, 1.58]}
      - {box: [0.2, 0.15, [1.5, 1.58]]}
  digital:
    parts:
      - {use: post}
      - {box: [w, d, [h, h + 0.36]], round: 0.03, taper: [1.1, 0.7]}
