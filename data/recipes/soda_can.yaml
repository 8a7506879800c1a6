name: soda can
aliases: [drink can, drinks can, beverage can, pop can, soft drink can]
parent: can
keywords: [packaging, drink, aluminium, cola, beer can, energy drink]
description: A thin aluminium cylinder that necks in under its rim, with a ring pull.
sizes: {r: 0.032..0.0335, h: 0.115..0.123}
parts:
  - {revolve: [[0, 0.009], [0.72*r, 0], [r, 0.009], [r, h - 0.016], [0.82*r, h - 0.003], [0.84*r, h], [0.77*r, h - 0.004], [0, h - 0.004]]}
  - {box: [0.012, [0, 0.02], 0.0015], turn: [0|0|40, 0, 0], at: [0, -0.004, h - 0.003]}
variants:
  standard: {weight: 4}
  tall: {weight: 2, sizes: {h: 0.15..0.17}}
  slim: {weight: 2, sizes: {r: 0.026..0.029, h: 0.132..0.155}}
  mini: {sizes: {r: 0.026..0.031, h: 0.088..0.1}}
