name: witch hat
aliases: [wizard hat]
parent: hat
keywords: [headwear, halloween, costume, magic, pointed]
description: A tall, pointed cone on a wide, flat brim.
sizes: {r: 0.09..0.105, h: 0.26..0.4, brim: 0.08..0.15, flop: 0}
parts:
  - {revolve: [[r + brim, -0.03..0.01], [r + brim/2, 0], [r, 0], [0.45*r, 0.55*h]], wall: 0.003}
  - {tube: [[0, 0, 0.54*h], [0, 0.15*flop, 0.78*h], [0, flop, h - 0.8*flop]], radius: [0.46*r, 0.25*r, 0.003], smooth: true}
  - {cylinder: [2.08*r, 2.08*r, [0, 0.035]], taper: 0.9, open: true}
variants:
  bent tip: {sizes: {flop: 0.06..0.11}}
  straight: {}
  drooping: {sizes: {flop: 0.14..0.18, h: 0.36..0.44}}
