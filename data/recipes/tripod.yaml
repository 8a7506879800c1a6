name: tripod
keywords: [camera, stand, photography, support, three legs, surveying]
description: Three long, splayed legs that meet under a small head.
sizes: {leg: 1..1.45, splay: 18..28, r: 0.011..0.018, column: 0.08..0.35}
parts:
  - {tube: [[0, 0, 0], [0, 0, -leg]], radius: [1.3*r, r, 0.7*r], turn: [0, -splay, 0], at: [0.035, 0, 0], around: 3}
  - {cylinder: [0.11, 0.11, 0.05]}
variants:
  photo:
    weight: 3
    parts:
      - {cylinder: [2.2*r, 2.2*r, [column - 0.42, column]]}
      - {box: [0.07, 0.08, [column, column + 0.1]], round: 0.015}
      - {tube: [[0, 0, column + 0.06], [0.03, 0.25, column - (0..0.1)]], radius: 0.009, chance: 0.6}
  braced:
    weight: 2
    parts:
      - {cylinder: [2.2*r, 2.2*r, [-0.45*leg, column + 0.2]]}
      - {tube: [[0, 0, -0.45*leg], [0.035 + 0.5*leg*sin(splay), 0, -0.5*leg*cos(splay)]], radius: 0.007, around: 3}
      - {box: [0.09, 0.12, 0.06], at: [0, 0, column + 0.2]}
  surveying:
    parts:
      - {cylinder: [0.17, 0.17, [0, 0.05]]}
      - {tube: [[0, 0.045, 0], [0, 0.025, -0.6*leg], [0, -0.025, -0.6*leg], [0, -0.045, 0]], radius: r, turn: [0, -splay, 0], at: [0.035, 0, 0], around: 3}
  tabletop:
    sizes: {leg: 0.22..0.35, splay: 35..52}
    parts: [{cylinder: [0.04, 0.04, [0, 0.12]]}, {ellipsoid: [0.065, 0.065, 0.065], at: [0, 0, 0.07]}]
  video: {sizes: {splay: 24..32, r: 0.02}, parts: [{box: [0.11, 0.14, [0, 0.16]], round: 0.02}, {tube: [[0.06, 0, 0.1], [0.12, 0.42, 0]], radius: 0.012}, {box: [[0, 0.035 + 0.95*leg*sin(splay)], 0.03, 0.015], at: [0, 0, -0.95*leg*cos(splay)], around: 3}]}
