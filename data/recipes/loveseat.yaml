name: loveseat
aliases: [two seater sofa]
parent: sofa
keywords: [furniture, seat, living room, couch, small, upholstered]
description: A short sofa with two places.
sizes: {w: 1.1..1.35, d: 0.78..0.95, foot: 0.03..0.1, seat: 0.42..0.47, h: 0.76..0.92, arm: 0.14..0.24, rest: 0.56..0.66, soft: 0.02..0.06}
parts:
  - {box: [w + arm, d, [foot, seat - 0.12]]}
  - {box: [w + arm, [d/2 - 0.15, d/2], [foot, h - 0.06]], round: soft}
  - {box: [[0, w/2], [-d/2 - 0.02, 0.3*d], [seat - 0.14, seat]], round: soft, mirror: x}
  - {box: [arm, d, [foot, rest]], round: soft, at: [w/2 + arm/2, 0, 0], mirror: x}
  - {cylinder: [0.04, 0.04, [0, foot]], at: [w/2, d/2 - 0.06, 0], mirror: xy}
variants:
  square arms:
    weight: 3
    parts:
      - {box: [[0, w/2], 0.17, [0, h - seat]], round: soft, turn: [-12, 0, 0], at: [0, d/2 - 0.24, seat], mirror: x}
  rolled arms:
    weight: 2
    parts:
      - {tube: [[0, -d/2, 0], [0, d/2, 0]], radius: 0.12, at: [w/2 + 0.7*arm, 0, rest - 0.04], mirror: x}
      - {box: [[0, w/2], 0.2, [0, h - seat]], round: 0.08, turn: [-12, 0, 0], at: [0, d/2 - 0.24, seat], mirror: x}
  on legs:
    weight: 2
    sizes: {foot: 0.16..0.25, arm: 0.06..0.1, d: 0.68..0.8}
  camel back:
    sizes: {foot: 0.2, arm: 0.1, d: 0.7}
    parts:
      - {ellipsoid: [w, 0.17, 0.6], at: [0, d/2 - 0.08, h - 0.16]}
