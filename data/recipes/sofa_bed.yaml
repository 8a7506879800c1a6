name: sofa bed
aliases: [sleeper sofa]
parent: sofa
keywords: [furniture, guest room, convertible, couch, pull-out, sleep]
description: A deep sofa whose seat pulls out into a bed.
sizes: {w: 1.35..1.9, d: 0.88..1, seat: 0.44, h: 0.78..0.92, arm: 0.1..0.22}
parts:
  - {box: [w, d, [0.03, seat]], round: 0.04}
  - {box: [w + arm, [d/2 - 0.26, d/2], [0.03, h]], round: 0.06}
define:
  arms:
    - {box: [arm, d, [0.03, 0.58..0.66]], round: 0.04, at: [w/2 + arm/2, 0, 0], mirror: x}
variants:
  folded:
    weight: 2
    parts:
      - {use: arms}
      - {box: [[0, w/2], 0.18, [seat, h + 0.03]], round: 0.06, at: [0, d/2 - 0.3, 0], mirror: x}
  on a folding frame:
    weight: 2
    parts:
      - {use: arms}
      - {box: [w - 0.06, [-1.7, 0], [seat - 0.12, seat + 0.03]], round: 0.04}
      - {box: [0.03, 0.03, [0, seat - 0.1]], at: [w/2 - 0.1, -1.6, 0], step: [0, 0.65, 0], repeat: 2, mirror: x}
  drawn out:
    parts:
      - {use: arms}
      - {box: [w, [-1.2, 0], [0.03, seat]], round: 0.04}
  armless:
    parts:
      - {box: [w + arm, d + 0.04, [0.22, seat + 0.02]], round: 0.06}
