name: sign
aliases: [signboard]
keywords: [signage, notice, shop sign, placard, plaque, street]
description: A flat board for a notice, on posts, a bracket or a wall.
sizes: {w: 0.5..1.1, t: 0.02..0.04, tall: w*(0.45..0.8), h: 1..2}
variants:
  on a post:
    weight: 3
    parts:
      - {box: [w, t, tall], at: [0, 0, h]}
      - {box: [0.07, 0.07, [0, h + 0.4*tall]], at: [0, 0.04, 0]}
  plaque:
    weight: 2
    sizes: {w: 0.25..0.9, t: 0.005..0.025}
    parts:
      - {box: [w, tall, t], corner: w*(0..0.06), turn: [90, 0, 0]}
  two posts:
    weight: 2
    sizes: {w: 1..2.2}
    parts:
      - {box: [w, t, tall], at: [0, 0, h]}
      - {box: [0.09, 0.09, [0, h + 0.55*tall]], at: [w/2, 0, 0], mirror: x}
  hanging:
    weight: 2
    sizes: {w: 0.45..0.8}
    parts:
      - {box: [w, t, [-tall - 0.1, -0.1]]}
      - {box: [[-0.7*w, 0.55*w], 0.03, 0.03]}
      - {box: [0.02, 0.08, [-0.3, 0.15]], at: [-0.7*w, 0, 0]}
      - {box: [0.015, 0.015, [-0.1, 0]], at: [0.35*w, 0, 0], mirror: x}
  arrow:
    parts:
      - {extrude: [[-w/2, -0.12], [0.3*w, -0.12], [w/2, 0], [0.3*w, 0.12], [-w/2, 0.12]], plane: xz, depth: t, at: [0, 0, h]}
      - {box: [0.07, 0.07, [0, h + 0.2]], at: [0, 0.04, 0]}
  folding:
    sizes: {w: 0.5..0.65}
    parts:
      - {parts: [{box: [w, t, [-1, 0]], turn: [14, 0, 0]}], mirror: y}
  round:
    parts:
      - {cylinder: [0.7*w, 0.7*w, t], turn: [90, 0, 0], at: [0, 0, h + 0.6]}
      - {cylinder: [0.06, 0.06, [0, h + 0.6]], at: [0, 0.04, 0]}
  gallows post:
    sizes: {w: 0.6..0.8, h: 1.7..2.1}
    parts:
      - {box: [0.09, 0.09, [0, h + 0.15]]}
      - {box: [[-0.1, w + 0.2], 0.08, 0.08], at: [0, 0, h]}
      - {box: [[0.12, w + 0.12], t, [h - tall - 0.05, h - 0.05]]}
