name: candelabra
aliases: [candelabrum]
parent: candlestick
keywords: [decor, lighting, candles, branched, table, menorah]
description: A footed stem with several arms that each hold a candle.
sizes: {h: 0.25..0.45, out: h*(0.3..0.45), wax: 0.1..0.2, lit: 1|1|0}
define:
  socket:
    - {revolve: [[0.005, -0.03], [0.028, -0.022], [0.012, -0.018], [0.016, 0.005]]}
    - {cylinder: [0.02, 0.02, [0, wax]], taper: 0.75, when: lit}
  arm:
    - {tube: [[0, 0, h - 0.4*out - 0.03], [0.5*out, 0, h - 0.8*out - 0.03], [0.95*out, 0, h - 0.55*out - 0.03], [out, 0, h - 0.05]], radius: 0.006, smooth: true}
    - {use: socket, at: [out, 0, h - 0.04]}
parts:
  - {revolve: [[0.6*out, 0], [0.5*out, 0.012], [0.012, 0.12*h], [0.022, 0.25*h], [0.008, 0.36*h], [0.016, 0.6*h], [0.007, 0.7*h], [0.008, h - 0.02]]}
  - {use: socket, at: [0, 0, h]}
variants:
  three lights:
    weight: 3
    parts:
      - {use: arm, mirror: x}
  five round:
    weight: 2
    parts:
      - {use: arm, around: 4}
  in a row:
    weight: 2
    sizes: {n: 2|3|4}
    parts:
      - {repeat: n, parts: [{ring: 1.2*out*(i + 1)/n, radius: 0.005, sweep: 180, turn: [-90, 0, 0], at: [0, 0, h - 0.02]}, {use: socket, at: [1.2*out*(i + 1)/n, 0, h], mirror: x}]}
  floor standing:
    sizes: {h: 1.1..1.5, out: 0.2..0.26}
    parts:
      - {use: arm, around: 2|4|6}
