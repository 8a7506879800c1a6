name: hamburger
aliases: [burger]
parent: sandwich
keywords: [food, fast food, meal, cheeseburger, bun, patty]
description: Layers of patty and salad between a flat bun and a domed one.
sizes: {r: 0.048..0.06, layers: 1, layer: 0.022..0.03, top: 0.018 + layers*layer}
parts:
  - {revolve: [[0.88*r, 0], [r, 0.008], [0.97*r, 0.018]]}
  - repeat: layers
    step: [0, 0, layer]
    parts:
      - {ellipsoid: [2.1*r, 2.1*r, [0.016, 0.018 + 0.7*layer]]}
      - {cylinder: [1.7*r, 1.7*r, [0.018, 0.018 + layer]]}
      - {box: [1.75*r, 1.75*r, 0.003], turn: [0, 0, 0..90], at: [0, 0, 0.018 + 0.7*layer]}
  - {revolve: [[0.97*r, 0], [r, 0.008], [0.72*r, 0.026], [0, 0.035]], smooth: true, at: [0, 0, top]}
variants:
  plain: {weight: 2}
  with lettuce: {weight: 2, sizes: {layer: 0.035}, parts: [{ellipsoid: [0.8*r, 0.8*r, 0.005], turn: [15, 12, 0], at: [0.8*r, 0, top - 0.004], around: 8}]}
  double: {sizes: {layers: 2}}
  thin: {sizes: {layer: 0.014}}
