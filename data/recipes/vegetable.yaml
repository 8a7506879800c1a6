name: vegetable
aliases: [veg]
keywords: [food, produce, grocery, root, greens, radish, turnip, leek]
description: A root, bulb, tuber, pod or head of leaves.
sizes: {r: 0.03..0.045}
variants:
  long root: {parts: [{tube: [[0, 0, 0], [0.1, 0, 0], [0.2, 0, 0]], radius: [0.5*r, 0.4*r, 0.003], ends: round, bend: 10}]}
  bulb: {parts: [{revolve: [[0, 0], [0.7*r, 0.25*r], [r, r], [0.65*r, 1.65*r], [0.15*r, 2*r], [0.1*r, 2.4*r]], smooth: true}]}
  tuber: {parts: [{ellipsoid: [2.6*r, 1.8*r, 1.5*r], square: 0.15}]}
  head: {parts: [{ellipsoid: [3.8*r, 3.8*r, 3.5*r]}, {ellipsoid: [1.6*r, 3*r, 3*r], turn: [0, 15, 0], at: [1.3*r, 0, -0.3*r], around: 5}]}
  long green: {parts: [{tube: [[0, 0, 0], [0.1, 0.015, 0], [0.2, 0, 0]], radius: 0.6*r, smooth: true, ends: round}]}
  round root:
    parts:
      - {revolve: [[0, -1.2*r], [0.15*r, -0.1*r], [0.8*r, 0.4*r], [r, r], [0.6*r, 1.7*r], [0, 1.8*r]], smooth: true}
      - {ellipsoid: [0.004, 0.8*r, [0, 3*r]], turn: [0, 18, 0], at: [0, 0, 1.6*r], around: 4}
