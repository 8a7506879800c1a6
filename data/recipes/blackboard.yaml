name: blackboard
aliases: [chalkboard]
keywords: [school, classroom, chalk, writing, wall, board, menu]
description: A framed slate with a chalk ledge, on a wall or a stand.
sizes: {w: 1.5..3.6, h: 1..1.25}
define:
  slate:
    - {box: [w, 0.035, [0, h]]}
    - {box: [w - 0.1, 0.03, [0.05, h - 0.05]], at: [0, -0.018, 0], cut: true}
  ledge:
    - {box: [w, [-0.09, 0], [0, 0.025]]}
variants:
  wall:
    weight: 3
    parts:
      - {use: slate}
      - {use: ledge}
  on a stand:
    weight: 2
    sizes: {w: 1.2..1.8}
    parts:
      - {at: [0, 0, 0.75], parts: [{use: slate}, {use: ledge}]}
      - {box: [0.05, 0.05, [0, 1.5]], at: [w/2 + 0.025, 0, 0], mirror: x}
      - {box: [0.05, 0.6, [0, 0.07]], at: [w/2 + 0.025, 0, 0], mirror: x}
      - {box: [w, 0.03, 0.06], at: [0, 0, 0.3]}
  A-board:
    sizes: {w: 0.5..0.65, h: 0.7..0.85}
    parts:
      - {turn: [14, 0, 0], mirror: y, parts: [{use: slate, at: [0, 0, -h]}, {box: [0.045, 0.035, [-h - 0.22, 0]], at: [w/2 - 0.022, 0, 0], mirror: x}]}
  winged:
    sizes: {w: 2, h: 1}
    parts:
      - {use: slate}
      - {use: ledge}
      - {box: [[0, 1], 0.03, [0, h]], turn: [0, 0, -(0..40)], at: [1, -0.02, 0], mirror: x}
