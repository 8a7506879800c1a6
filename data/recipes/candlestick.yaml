name: candlestick
aliases: [candle holder]
parent: holder
keywords: [decor, lighting, candle, table, chamberstick, votive]
description: A footed stem with a socket that holds a candle.
sizes:
  h: 0.12..0.3
  foot: 0.04..0.06
  wax: 0.08..0.22
define:
  socket:
    - {revolve: [[0.006, -0.03], [0.016, -0.02], [0.016, -0.003], [0.025, 0]]}
    - {cylinder: [0.021, 0.021, [0, wax]], taper: 0.75, when: lit}
  stem:
    - {revolve: [[foot, 0], [0.85*foot, 0.01], [0.01, 0.15*h], [0.018, 0.25*h], [0.007, 0.35*h], [0.014..0.02, 0.62*h], [0.007, 0.75*h], [0.008, h - 0.02]]}
variants:
  turned:
    weight: 3
    parts: [{use: stem}, {use: socket, sizes: {lit: 0|1|1}, at: [0, 0, h]}]
  branched:
    weight: 2
    sizes: {h: 0.22..0.35, lit: 0|1|1, out: 0.08..0.13}
    parts:
      - {use: stem}
      - {use: socket, at: [0, 0, h]}
      - around: 2|2|4
        parts:
          - {tube: [[0, 0, 0.65*h], [0.6*out, 0, 0.55*h], [out, 0, 0.68*h], [out, 0, 0.85*h]], radius: 0.005, smooth: true}
          - {use: socket, at: [out, 0, 0.9*h]}
  chamber:
    parts:
      - {revolve: [[0, 0], [foot, 0], [1.3*foot, 0.012]], wall: 0.002}
      - {use: socket, sizes: {lit: 1}, at: [0, 0, 0.03]}
      - {ring: 0.016, radius: 0.003, turn: [90, 0, 0], at: [1.3*foot + 0.008, 0, 0.022]}
  pillar:
    parts:
      - {use: stem}
      - {cylinder: [2*foot, 2*foot, [h - 0.025, h - 0.015]]}
      - {cylinder: [1.4*foot, 1.4*foot, [h - 0.02, h + 0.5*wax]]}
  tea light:
    parts:
      - {revolve: [[0, 0], [0.6*foot, 0], [foot*(0.7..0.95), 0.6*foot], [0.7*foot, foot*(1.1..1.6)]], wall: 0.004, square: 0|0|0.9}
      - {cylinder: [0.038, 0.038, [0, 0.02]]}
