name: skirting board
aliases: [baseboard, skirting, base moulding]
parent: moulding
keywords: [floor, wall, trim, joinery, plinth]
description: A long, thin upright board with a shaped top edge.
sizes: {l: 0.6..2.4, h: 0.08..0.22, d: 0.015..0.028}
define:
  ovolo:
    - {extrude: [[0, 0], [0, 1], [-1, 1], [-1, 0.85], [-0.9, 0.85], [-0.83, 0.55], [-0.62, 0.3], [-0.35, 0.15], [-0.15, 0.12], [-0.15, 0]], plane: yz, depth: l, scale: [1, d, h]}
  skirting:
    - {extrude: [[0, 0], [0, 1], [-0.3, 1], [-0.4, 0.92], [-0.75, 0.85], [-0.7, 0.78], [-1, 0.72], [-1, 0]], plane: yz, depth: l, scale: [1, d, h]}
variants:
  ogee:
    weight: 3
    parts:
      - {use: skirting}
  chamfered:
    parts:
      - {extrude: [[0, 0], [0, h], [-0.3*d, h], [-d, 0.7*h], [-d, 0]], plane: yz, depth: l}
  torus:
    parts:
      - {box: [l, [-0.7*d, 0], [0, h]]}
      - {tube: [[-l/2, -0.6*d, 0.8*h], [l/2, -0.6*d, 0.8*h]], radius: 0.6*d}
  with shoe:
    parts:
      - {use: skirting}
      - {use: ovolo, scale: [1, 1.8, -0.2], at: [0, 0, 0.2*h]}
  corner:
    sizes: {l: 0.3..1}
    parts:
      - {use: skirting, at: [0, -l/2, 0], around: 2, arc: 90}
