name: billboard
aliases: [advertising hoarding]
parent: sign
keywords: [advertising, road, poster, highway, display]
description: A very large, wide board raised on columns.
sizes: {w: 6..14, tall: w*(0.3..0.5), h: w*(0.3..0.7)}
parts:
  - {box: [w, 0.3, [h, h + tall]]}
variants:
  one column:
    weight: 2
    parts:
      - {cylinder: [0.07*w, 0.07*w, [0, h + 0.5*tall]], at: [0, 0.04*w, 0]}
      - {box: [w, [-0.9, 0], 0.1], at: [0, 0, h]}
  two columns:
    weight: 2
    parts:
      - {box: [0.35, 0.35, [0, h + 0.9*tall]], at: [0.3*w, 0.3, 0], mirror: x}
      - {tube: [[0, 0, h], [0, -1.2, h + 0.1]], radius: [0.05, 0.05, 0.16], at: [-0.35*w, 0, 0], to: [0.35*w, 0, 0], repeat: 4}
  braced:
    sizes: {h: 1..2.5}
    parts:
      - {tube: [[0, 0.2, 0], [0, 0.2, h + 0.8*tall], [0, 0.6*tall + 1, 0]], radius: 0.1, square: 1, at: [-0.42*w, 0, 0], to: [0.42*w, 0, 0], repeat: 3|4}
  double sided:
    parts:
      - {box: [w, 0.3, [h, h + tall]], turn: [0, 0, 20], at: [0, 0.2*w, 0]}
      - {cylinder: [0.08*w, 0.08*w, [0, h]], at: [0, 0.1*w, 0]}
      - {box: [0.6, [0, 0.2*w], 0.5], at: [0, 0, h]}
