name: box
aliases: [cardboard box]
description: A plain rectangular container, closed, lidded, or open with flaps.
sizes:
  w: 0.25..0.65
  d: w*(0.55..1)
  h: w*(0.35..0.95)
variants:
  closed:
    weight: 4
    parts: [{box: [w, d, [0, h]], round: 0|0.008}]
  with flaps:
    weight: 2
    parts:
      - {box: [w, d, [0, h]], without: [top]}
      - {box: [w, 0.003, [0, d/2]], without: [back], turn: [-150..70, 0, 0], at: [0, d/2, h], mirror: y, vary: true}
      - {box: [0.003, d, [0, d/2]], without: [left], turn: [0, -80..140, 0], at: [w/2, 0, h], mirror: x, vary: true}
  lidded:
    weight: 2
    parts: [{box: [w, d, [0, h]]}, {box: [w + 0.015, d + 0.015, [0.8*h, h + 0.005]]}]
  open:
    parts:
      - {box: [w, d, [0, h]], without: [top]}
      - {box: [0.9*w, 0.9*d, [0, h*(0.3..0.8)]], chance: 0.5}
  packet:
    sizes: {w: 0.12..0.3, d: w*(0.25..0.45), h: w*(1.1..1.6)}
    parts: [{box: [w, d, [0, h]]}]
