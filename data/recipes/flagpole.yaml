name: flagpole
aliases: [flagstaff]
parent: pole
keywords: [flag, mast, street, ceremony]
description: A tall, tapering pole with a ball on top, often flying a flag.
sizes: {h: 5..12, d: 0.06 + 0.008*h}
parts:
  - {revolve: [[1.4*d, 0], [1.4*d, 0.1], [d/2, 0.25], [0.28*d, h]]}
  - {ellipsoid: [1.3*d, 1.3*d, 1.3*d], at: [0, 0, h]}
variants:
  with flag:
    weight: 2
    parts:
      - {box: [[0, h*(0.2..0.28)], 0.01, [0.83*h, 0.98*h]]}
  bare: {weight: 1}
  on a plinth:
    parts:
      - {box: [0.9, 0.9, [0, 0.4]], taper: 0.8}
      - {box: [[0, 0.22*h], 0.01, [0.84*h, 0.98*h]], chance: 0.6}
  yardarm:
    parts:
      - {box: [0.3*h, 0.05, 0.05], at: [0, 0, 0.7*h]}
