name: well
aliases: [water well]
keywords: [village, water, stone, medieval, bucket, wishing well]
description: A low round wall about a shaft, often under a small roof with a windlass.
sizes: {r: 0.6..0.9, rim: 0.7..1, h: 1.9..2.3, square: 0}
define:
  windlass:
    - {box: [0.11, 0.11, [0, h]], at: [r - 0.08, 0, 0], mirror: x}
    - {tube: [[-r, 0, 0.75*h], [r + 0.2, 0, 0.75*h], [r + 0.2, 0, 0.65*h], [r + 0.4, 0, 0.65*h]], radius: [0.07, 0.07, 0.02, 0.02]}
  roof:
    - {extrude: [[-r, 0], [0, 0.7*r], [r, 0], [r, 0.07], [0, 0.7*r + 0.08], [-r, 0.07]], plane: yz, depth: 2.3*r, at: [0, 0, h - 0.5*r]}
parts:
  - {cylinder: [2*r, 2*r, [0, rim]], wall: 0.2, square: square}
variants:
  roofed:
    weight: 3
    sizes: {h: 2.2..2.6}
    parts:
      - {parts: [{use: windlass}, {use: roof}]}
  open windlass:
    parts:
      - {use: windlass}
      - {box: [2.1*r, 0.1, 0.1], at: [0, 0, h]}
  bare:
    parts:
      - {cylinder: [2.15*r, 2.15*r, [rim, rim + 0.1]], wall: 0.3}
  square:
    sizes: {square: 1, h: 2.3}
    parts:
      - {parts: [{use: windlass}, {use: roof}]}
