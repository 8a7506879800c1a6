name: sectional sofa
aliases: [sectional, corner sofa, sectional couch, l-shaped sofa]
parent: sofa
keywords: [furniture, seat, living room, modular, couch, chaise]
description: A large sofa in sections that turns a corner or ends in a chaise.
sizes: {w: 2.3..3.2, d: 0.85..1, seat: 0.4..0.46, h: 0.68..0.9, reach: 0.9..1.7, soft: 0.02..0.06, side: 1|-1, foot: 0.02..0.1}
define:
  run:
    - {box: [l, d, [foot, seat - 0.12]]}
    - {box: [l, [d/2 - 0.16, d/2], [foot, h - 0.08]], round: soft}
    - {at: [l/n/2 - l/2, 0, 0], step: [l/n, 0, 0], repeat: n, parts: [{box: [l/n, d, [seat - 0.14, seat]], round: soft}, {box: [l/n, 0.18, [seat, h]], round: soft, at: [0, d/2 - 0.22, 0]}]}
  arm:
    - {box: [0.2, d, [foot, seat + 0.17]], round: soft}
  wing:
    - {box: [[w/2 - 0.3, w/2], d, [foot, h - 0.06]], round: soft}
    - {turn: [0, 0, -90], at: [w/2 - d/2, -d/2 - reach/2, 0], parts: [{use: run, sizes: {l: reach, n: 2}}, {use: arm, at: [reach/2, 0, 0], chance: 0.75}]}
  chaise:
    - {box: [[w/2 - 0.95, w/2 - 0.1], [-d/2 - (0.6..0.8), 0], [foot, seat]], round: soft}
parts:
  - {use: run, sizes: {l: w, n: 3|4}}
variants:
  corner:
    weight: 3
    parts:
      - {scale: [side, 1, 1], parts: [{use: wing}, {use: arm, at: [-w/2, 0, 0]}]}
  with chaise:
    weight: 3
    parts:
      - {use: chaise, scale: [side, 1, 1]}
      - {use: arm, at: [w/2, 0, 0], mirror: x}
  U-shaped:
    sizes: {w: 3.1..3.9}
    parts:
      - {use: wing, mirror: x}
  corner and chaise:
    sizes: {w: 3..3.7}
    parts:
      - {scale: [side, 1, 1], parts: [{use: wing}, {use: chaise, scale: [-1, 1, 1]}, {use: arm, at: [-w/2, 0, 0]}]}
