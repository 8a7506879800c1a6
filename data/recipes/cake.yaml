name: cake
keywords: [food, dessert, bakery, birthday cake, wedding cake, gateau, cheesecake]
description: A tall, iced round, sometimes tiered, cut or topped with candles.
sizes: {r: 0.09..0.13, h: r*(0.65..1)}
define:
  round:
    - {revolve: [[r, 0], [r, 0.94*h], [0.95*r, h]]}
    - {ellipsoid: [0.024, 0.024, 0.028], at: [0.82*r, 0, h], around: 12, chance: 0.7}
  board: [{cylinder: [2.4*r, 2.4*r, [-0.006, 0]], chance: 0.6}]
variants:
  round: {weight: 3, parts: [{use: round}, {use: board}]}
  birthday: {weight: 2, parts: [{use: round}, {cylinder: [0.007, 0.007, [h, h + 0.07]], at: [0.5*r, 0, 0], around: 3|5|7}, {use: board}]}
  tiered: {weight: 2, sizes: {r: 0.13..0.17}, parts: [{cylinder: [2*r*(1 - 0.27*i), 2*r*(1 - 0.27*i), [0, 0.1]], repeat: 2|3|3, step: [0, 0, 0.1]}, {use: board}]}
  slice: {parts: [{extrude: [[0, 0], [r, -0.35*r], [1.06*r, 0], [r, 0.35*r]], depth: [0, 0.8*h]}, {ellipsoid: [0.025, 0.025, 0.03], at: [0.8*r, 0, 0.8*h]}]}
  cut: {parts: [{use: round}, {extrude: [[0, 0], [0, -2*r], [1.8*r, -1.5*r]], depth: 0.5, cut: true}]}
  sheet: {parts: [{box: [2.6*r, r*(1..2), [0, 0.07]], round: 0.008}]}
  ring: {parts: [{ellipsoid: [0.7*r, 0.45*r, 1.7*h], at: [0.65*r, 0, 0], around: 12}, {box: [0.4, 0.4, [-0.2, 0]], cut: true}]}
