name: picture frame
aliases: [photo frame]
parent: frame
keywords: [decor, photograph, portrait, desk, wall, moulding]
description: A moulded border round a thin back, hung or propped on a strut.
sizes: {w: 0.13..0.24, h: w*(1.2..1.4), bar: w*(0.08..0.17), t: 0.014..0.022}
define:
  border:
    - {box: [w, t, bar], at: [0, 0, bar/2], to: [0, 0, h - bar/2], repeat: 2}
    - {box: [bar, t, [0, h]], at: [w/2 - bar/2, 0, 0], mirror: x}
  backed:
    - {use: border}
    - {box: [w - bar, 0.003, [bar/2, h - bar/2]], at: [0, 0.3*t, 0]}
  strut:
    - {tube: [[0, 0.17*h + 0.005, 0.65*h], [0, 0.5*h, 0]], radius: 0.002, flatten: [10, 1, 1], square: 1}
variants:
  standing:
    weight: 3
    parts:
      - {use: backed, turn: [-14, 0, 0]}
      - {use: strut}
  wall:
    weight: 3
    sizes: {w: 0.3..0.7, h: w*(0.75|1.3), t: 0.02..0.04}
    parts:
      - {use: backed}
  empty:
    weight: 2
    sizes: {w: 0.3..0.8, h: w*(0.75|1.3), t: 0.03..0.05}
    parts:
      - {use: border}
  standing wide:
    weight: 2
    sizes: {w: 0.18..0.3, h: 0.76*w}
    parts:
      - {use: backed, turn: [-14, 0, 0]}
      - {use: strut}
  oval:
    parts:
      - {turn: [-14, 0, 0], parts: [{turn: [90, 0, 0], at: [0, 0, h/2], scale: [w, h, w], parts: [{ring: 0.45, radius: 0.06}, {cylinder: [0.9, 0.9, 0.02]}]}]}
      - {use: strut}
  hinged pair:
    parts:
      - {turn: [0, 0, -22], mirror: x, parts: [{use: backed, at: [w/2, 0, 0]}]}
