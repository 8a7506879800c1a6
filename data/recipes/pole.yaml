name: pole
keywords: [street, mast, upright, tall, rod]
description: A tall, thin upright, bare or with short crossarms near the top.
sizes: {h: 4..10, d: 0.16..0.32}
parts:
  - {cylinder: [d, d, [0, h]], taper: 0.6..1}
variants:
  bare: {weight: 3, sizes: {d: 0.1..0.32}}
  crossarms:
    weight: 2
    sizes: {h: 8..12, w: 1.4..2.5}
    parts:
      - repeat: 1|2|3
        at: [0, -d/2, h - 0.4]
        step: [0, 0, -0.7]
        parts:
          - {box: [w, 0.1, 0.12]}
          - {cylinder: [0.09, 0.09, [0, 0.24]], at: [0.45*w, 0, 0], mirror: x}
      - {cylinder: [0.5, 0.5, 0.9], at: [0, 0.36, 0.7*h], chance: 0.4}
  footed:
    weight: 2
    sizes: {h: 2.5..6, d: 0.07..0.15}
    parts:
      - {cylinder: [1.7*d, 1.7*d, [0, 0.3..1.1]]}
      - {box: [3*d, 3*d, 0.04], chance: 0.5}
  with cabinet:
    parts:
      - {box: [0.3, 0.25, 0.4..0.7], at: [0, -d/2 - 0.1, h*(0.3..0.7)]}
  with arm:
    sizes: {h: 5..9, d: 0.14..0.22}
    parts:
      - {tube: [[0, 0, h - 0.3], [0.8..2, 0, h]], radius: 0.04}
  ball topped:
    sizes: {h: 3..8, d: 0.07..0.12}
    parts:
      - {ellipsoid: [1.6*d, 1.6*d, 1.6*d], at: [0, 0, h]}
  slim: {weight: 2, sizes: {h: 2..4, d: 0.05..0.12}}
