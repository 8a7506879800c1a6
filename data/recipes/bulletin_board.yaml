name: bulletin board
aliases: [notice board, pinboard, corkboard]
keywords: [office, school, wall, notices, pins, board]
description: A framed wall panel with papers pinned on it.
sizes: {w: 0.6..1.8, h: w*(0.6..0.75), t: 0.022}
parts:
  - {box: [w, t, h]}
  - {box: [w - 0.06, 0.02, h - 0.06], at: [0, -t/2, 0], cut: true}
define:
  papers:
    - {box: [0.16*w, 0.002, 0.3*h], turn: [-5, -8..8, 0], at: [-0.3*w, -0.012, h*(0.1..0.25)], to: [0.3*w, -0.012, h*(0.1..0.25)], repeat: 3, mirror: z, vary: true}
variants:
  with papers:
    weight: 3
    parts:
      - {use: papers}
  bare:
    weight: 2
  upright:
    sizes: {w: 0.45..0.9, h: 1.35*w}
    parts:
      - {use: papers}
  on posts:
    sizes: {w: 1..1.5, t: 0.06}
    parts:
      - {box: [0.07, 0.07, [-h/2 - 0.9, h/2]], at: [w/2, 0, 0], mirror: x}
      - {box: [w + 0.2, 0.35, [h/2, h/2 + 0.12]], taper: [1, 0.05]}
