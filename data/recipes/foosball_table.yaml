name: foosball table
aliases: [table football, foosball, football table]
parent: table
keywords: [game, pub, rods, soccer, games room]
description: A deep open box on legs, crossed by eight rods with handles.
sizes: {l: 1.2..1.45, w: 0.68..0.76, h: 0.86..0.92, deep: 0.22..0.32}
parts:
  - {box: [l, w, [h - deep, h]]}
  - {box: [l - 0.08, w - 0.06, [h - 0.13, h + 0.1]], cut: true}
  - at: [-0.39*l, 0, h - 0.04]
    to: [0.39*l, 0, h - 0.04]
    repeat: 8
    parts:
      - {revolve: [[0.009, -w/2 - 0.1], [0.009, w/2 + 0.1], [0.018, w/2 + 0.11], [0.018, w/2 + 0.23]], turn: [90 + 180*i, 0, 0]}
      - {box: [0.025, 0.035, [-0.08, 0.035]], at: [0, -0.18, 0], step: [0, 0.18, 0], repeat: 3}
variants:
  straight legs: {parts: [{box: [0.09, 0.09, [0, h - deep]], at: [l/2 - 0.07, w/2 - 0.05, 0], mirror: xy}]}
  splayed legs: {parts: [{tube: [[0.36*l, 0.35*w, h - deep], [0.46*l, 0.48*w, 0]], radius: [0.05, 0.03], square: 1, mirror: xy}]}
