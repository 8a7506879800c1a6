name: hedge
aliases: [hedgerow]
parent: plant
keywords: [garden, boundary, clipped, privet, maze]
description: A long, dense wall of clipped foliage.
sizes: {w: 1.5..4, d: 0.5..0.9, h: 0.8..1.8}
variants:
  clipped:
    weight: 3
    parts:
      - {box: [w, d, [0, h]], round: 0.06..0.2}
  shaggy:
    weight: 2
    parts:
      - {ellipsoid: [w*(0.3..0.4), d*(0.9..1.3), [0, h*(0.85..1.1)]], square: 0.4, at: [-0.38*w, 0, 0], to: [0.38*w, 0, 0], repeat: 6, vary: true}
  on stems:
    parts:
      - {box: [w, d, [0.25, h]], round: 0.18, taper: [1, 0.8]}
      - {cylinder: [0.06, 0.06, [0, 0.3]], at: [-0.4*w, 0, 0], to: [0.4*w, 0, 0], repeat: 5}
  corner:
    parts:
      - {box: [[0, w], [0, d], [0, h]], round: 0.12}
      - {box: [[0, d], [0, 0.8*w], [0, h]], round: 0.12}
