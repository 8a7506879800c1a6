name: hay bale
aliases: [straw bale]
keywords: [farm, hay, straw, harvest, barn, bale]
description: A tight block or roll of hay.
sizes: {l: 0.85..1.1, w: 0.42..0.5, h: 0.35..0.42, d: 1.2..1.6}
variants:
  small square:
    weight: 3
    parts:
      - {box: [l, w, [0, h]], round: 0.04..0.08}
  round:
    weight: 2
    parts:
      - {revolve: [[0.44*d, -0.6], [d/2, -0.52], [d/2, 0.52], [0.44*d, 0.6]], turn: [0, 90, 0]}
  large square:
    sizes: {l: 2..2.4, w: 0.9..1.2, h: 0.7..0.9}
    parts:
      - {box: [l, w, [0, h]], round: 0.09}
  round on end:
    parts:
      - {revolve: [[0.44*d, 0], [d/2, 0.08], [d/2, 1.12], [0.44*d, 1.2]]}
