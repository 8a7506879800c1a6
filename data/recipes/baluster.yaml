name: baluster
aliases: [stair spindle]
keywords: [balustrade, banister, turned, railing, staircase, architecture]
description: A short turned upright with a swelling shaft, often between square blocks.
sizes: {h: 0.55..0.85, d: h*(0.17..0.24), block: 0.08}
define:
  vase:
    - {revolve: [[0.4, 0.07], [0.42, 0.12], [0.22, 0.17], [0.5, 0.3], [0.44, 0.42], [0.2, 0.7], [0.19, 0.8], [0.34, 0.84], [0.22, 0.88], [0.42, 0.95]], smooth: true, square: square, scale: [d, d, h]}
parts:
  - {box: [d, d, [0, block*h]]}
  - {box: [d, d, [h - 0.8*block*h, h]]}
variants:
  vase:
    weight: 3
    parts:
      - {use: vase, sizes: {square: 0}}
  spindle:
    weight: 3
    sizes: {h: 0.8..1, d: 0.035..0.055, block: 0.2}
    parts:
      - {revolve: [[0.5, 0.19], [0.28, 0.23], [0.55, 0.26], [0.3, 0.29], [0.56, 0.36], [0.26, 0.74], [0.5, 0.78], [0.3, 0.81], [0.45, 0.85]], smooth: true, scale: [d, d, h]}
  double:
    weight: 2
    sizes: {d: h*(0.13..0.2)}
    parts:
      - {parts: [{revolve: [[0.4, 0], [0.24, 0.03], [0.5, 0.12], [0.2, 0.34], [0.36, 0.39], [0.3, 0.45]], smooth: true, scale: [d, d, h], mirror: z}], at: [0, 0, h/2]}
  square vase:
    parts:
      - {use: vase, sizes: {square: 1}}
  beaded:
    sizes: {h: 0.7..0.95, d: 0.05..0.08, block: 0.14}
    parts:
      - {cylinder: [0.45*d, 0.45*d, [0, h]]}
      - {ellipsoid: [d, d, 0.09*h], at: [0, 0, 0.2*h], to: [0, 0, 0.82*h], repeat: 5..8}
  columnar:
    sizes: {d: h*(0.12..0.17)}
    parts:
      - {revolve: [[0.5, 0.08], [0.5, 0.12], [0.38, 0.15], [0.3, 0.86], [0.48, 0.9], [0.48, 0.94]], scale: [d, d, h]}
