name: sandwich board
aliases: [a-frame sign, a-board, pavement sign]
parent: sign
keywords: [shop, cafe, wet floor sign, chalkboard, folding]
description: Two boards hinged at the top and spread at the bottom.
sizes: {w: 0.5..0.65, h: 0.85..1.15, spread: 11..17}
variants:
  framed:
    weight: 2
    parts:
      - turn: [spread, 0, 0]
        mirror: y
        parts:
          - {box: [w, 0.015, [-0.82*h, 0]]}
          - {box: [0.04, 0.03, [-h, 0]], at: [w/2, 0, 0], mirror: x}
  solid:
    parts:
      - {box: [w, 0.03, [-h, 0]], turn: [spread, 0, 0], mirror: y}
  floor warning:
    weight: 2
    sizes: {w: 0.28..0.32, h: 0.6..0.66}
    parts:
      - {extrude: [[-w/2, -h], [-0.35*w, -h], [-0.3*w, -0.93*h], [0.3*w, -0.93*h], [0.35*w, -h], [w/2, -h], [0.38*w, 0], [-0.38*w, 0]], plane: xz, depth: 0.015, turn: [spread, 0, 0], mirror: y}
      - {box: [0.11, 0.2, 0.03], at: [0, 0, -0.05], cut: true}
