name: newel post
aliases: [newel]
parent: post
keywords: [staircase, banister, joinery, turned, balustrade]
description: A stout post with square blocks, a turned or panelled shaft and a cap.
sizes: {h: 1..1.35, d: 0.085..0.13}
parts:
  - {box: [d, d, [0, 0.35*h]]}
  - {box: [d, d, [0.8*h, h]]}
  - {box: [1.25*d, 1.25*d, [h, h + 0.02]]}
variants:
  turned:
    weight: 2
    parts:
      - {revolve: [[0.45*d, 0.35*h], [0.28*d, 0.39*h], [0.5*d, 0.47*h], [0.26*d, 0.73*h], [0.45*d, 0.77*h], [0.3*d, 0.8*h]], smooth: true}
      - {ellipsoid: [d, d, [h + 0.015, h + d*(1..1.4)]]}
  boxed:
    sizes: {d: 0.13..0.19}
    parts:
      - {box: [0.8*d, 0.8*d, [0, h]]}
      - {box: [1.15*d, 1.15*d, [0, 0.12]]}
      - {box: [d, d, [h + 0.02, h + 0.06]], taper: 0.1}
  tapered:
    parts:
      - {cylinder: [d, d, [0.35*h, 0.8*h]], taper: 0.6, square: 0|1}
      - {ellipsoid: [1.2*d, 1.2*d, 0.7*d], at: [0, 0, h + 0.3*d]}
