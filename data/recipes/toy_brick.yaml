name: toy brick
aliases: [lego brick, lego, lego block, building brick]
keywords: [toy, construction toy, studs, duplo, plastic]
description: A hollow block with a grid of round studs on top.
sizes: {u: 0.008, long: 4, wide: 2, h: 1.2*u}
parts:
  - {box: [long*u, wide*u, [0, h]]}
  - {box: [(long - 0.35)*u, (wide - 0.35)*u, [-u, h - 0.15*u]], cut: true}
  - {parts: [{cylinder: [0.6*u, 0.6*u, [h, h + 0.22*u]], at: [(1 - long)*u/2, 0, 0], step: [u, 0, 0], repeat: long}], at: [0, (1 - wide)*u/2, 0], step: [0, u, 0], repeat: wide}
  - {cylinder: [0.8*u, 0.8*u, [0, h]], open: true, at: [(2 - long)*u/2, 0, 0], step: [u, 0, 0], repeat: long - 1, when: wide == 2}
variants:
  two by four: {weight: 3}
  square: {sizes: {long: 2}}
  narrow: {sizes: {wide: 1, long: 2|3|4|6}}
  plate: {sizes: {h: 0.4*u, long: 3|4|6}}
  toddler: {sizes: {u: 0.016, long: 2|4}}
