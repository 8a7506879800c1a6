name: can
keywords: [container, metal, packaging, food, drink, canned goods]
description: A closed metal cylinder with a raised rim at each end.
sizes:
  r: 0.033..0.05
  h: r*(2.3..3.2)
define:
  tin:
    - {revolve: [[0, 0.003], [0.95*r, 0.003], [0.95*r, 0], [1.02*r, 0], [r, 0.004], [r, h - 0.004], [1.02*r, h], [0.95*r, h], [0.95*r, h - 0.003], [0, h - 0.003]]}
variants:
  drink:
    weight: 3
    sizes: {r: 0.027..0.034, h: r*(3.4..5.2)}
    parts:
      - {revolve: [[0, 0.008], [0.72*r, 0], [r, 0.009], [r, h - 0.016], [0.82*r, h - 0.003], [0.84*r, h], [0.77*r, h - 0.004], [0, h - 0.004]]}
      - {box: [0.012, 0.022, 0.002], at: [0, 0.004, h - 0.003]}
  food:
    weight: 3
    parts: [{use: tin}]
  flat:
    sizes: {h: r*(0.7..1.3)}
    parts: [{use: tin}]
  opened:
    parts:
      - {revolve: [[0, 0], [r, 0], [r, h]], wall: 0.001}
      - {cylinder: [2*r, [-2*r, 0], 0.001], turn: [-(30..110), 0, 0], at: [0, r, h]}
  tall:
    sizes: {r: 0.025..0.04, h: r*(5..7)}
    parts: [{use: tin}, {cylinder: [2.06*r, 2.06*r, [0.95*h, 1.01*h]]}]
  catering:
    sizes: {r: 0.06..0.09, h: r*(2..2.4)}
    parts: [{use: tin}]
