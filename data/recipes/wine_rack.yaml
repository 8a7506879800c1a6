name: wine rack
parent: rack
keywords: [storage, wine, bottles, cellar, kitchen, bar]
description: A grid or lattice that holds bottles on their sides.
sizes: {n: 3|4|5, rows: 3|4, cell: 0.1, w: n*cell, h: rows*cell, d: 0.22..0.28}
variants:
  grid:
    weight: 3
    parts:
      - {at: [-w/2, 0, 0], step: [cell, 0, 0], repeat: n + 1, parts: [{box: [0.02, d, 0.02], step: [0, 0, cell], repeat: rows + 1}, {box: [0.014, 0.004, [0, h]], at: [0, d/2, 0], mirror: y}]}
      - {box: [w, 0.004, 0.014], at: [0, d/2, 0], step: [0, 0, cell], repeat: rows + 1, mirror: y}
  with bottles:
    weight: 2
    sizes: {rows: 2|3}
    parts:
      - {box: [0.018, d, [0, h + 0.03]], at: [w/2, 0, 0], mirror: x}
      - {box: [w, 0.018, 0.03], at: [0, 0.35*d, 0.03], step: [0, 0, 0.11], repeat: rows, mirror: y}
      - {at: [cell/2 - w/2, 0.14, 0.075], step: [cell, 0, 0], repeat: n, parts: [{revolve: [[0.037, 0], [0.037, 0.19], [0.014, 0.24], [0.014, 0.31]], turn: [90, 0, 0], step: [0, 0, 0.11], repeat: rows, chance: 0.75, vary: true}]}
  crossed cube:
    sizes: {w: 0.4..0.55}
    parts:
      - {box: [w, d, w], without: [front, back]}
      - {box: [1.4*w, d, 0.016], turn: [0, 45, 0], mirror: x}
  tall:
    sizes: {rows: 7..9, n: 4|6}
    parts:
      - {box: [0.03, 0.03, [0, h + 0.1]], at: [w/2, d/2, 0], mirror: xy}
      - {box: [w, 0.018, 0.035], at: [0, d/2, 0.06], step: [0, 0, cell], repeat: rows, mirror: y}
      - {box: [w + 0.06, d + 0.06, 0.02], at: [0, 0, h + 0.1]}
