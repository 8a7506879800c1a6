name: lipstick
keywords: [cosmetics, makeup, toiletry, lip balm, beauty]
description: A small case with a slanted stick rising from its sleeve.
sizes: {r: 0.009..0.011, h: 0.028..0.036, square: 0}
define:
  opened:
    - {cylinder: [0.0125, 0.0125, [h, h + 0.045]]}
    - {box: [0.04, 0.04, [0, 0.03]], turn: [40, 0, 0], at: [0, 0, h + 0.038], cut: true}
    - {cylinder: [0.016, 0.016, [h, h + 0.02]]}
    - {cylinder: [2*r, 2*r, [0, h]], square: square}
variants:
  open: {weight: 3, parts: [{use: opened}]}
  square: {sizes: {square: 0.85}, parts: [{use: opened}]}
  closed: {parts: [{cylinder: [2*r, 2*r, [0, h + 0.042]], square: 0|0.8}]}
  beside its cap: {parts: [{use: opened}, {cylinder: [2*r, 2*r, [0, 0.045]], at: [2.3*r, 0, 0]}]}
