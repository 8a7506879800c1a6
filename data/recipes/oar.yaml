name: oar
keywords: [rowing, boat, canoe, kayak, paddle, boat paddle, canoe paddle]
description: A long shaft with a flat blade at one or both ends.
sizes: {l: 1.8..2.6, w: 0.12..0.16, blade: 0.28*l}
define:
  blade:
    - {extrude: [[-0.018, 0], [0.018, 0], [w/2, 0.45*blade], [w/2, 0.93*blade], [0.25*w, blade], [-0.25*w, blade], [-w/2, 0.93*blade], [-w/2, 0.45*blade]], plane: xz, depth: 0.012}
parts:
  - {tube: [[0, 0, 0], [0, 0, l - 0.1]], radius: 0.018}
variants:
  rowing:
    weight: 2
    parts:
      - {use: blade, at: [0, 0, l - blade]}
  canoe:
    weight: 2
    sizes: {l: 1.3..1.55, w: 0.17..0.22, blade: 0.52}
    parts:
      - {use: blade, at: [0, 0, l - blade]}
      - {ellipsoid: [0.1, 0.035, 0.06]}
  double:
    sizes: {l: 2.1..2.3, w: 0.18, blade: 0.48}
    parts:
      - {use: blade, at: [0, 0, l - blade]}
      - {use: blade, turn: [180, 0, 0|60], at: [0, 0, blade - 0.1]}
