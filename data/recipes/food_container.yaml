name: food container
aliases: [tupperware, food storage container]
keywords: [container, kitchen, plastic, leftovers, storage, takeaway, meal prep]
description: A slightly tapering plastic box or tub with a snap-on lid.
sizes: {w: 0.15..0.26, d: w*(0.62..0.75), h: w*(0.28..0.45), square: 0.8}
define:
  closed:
    - {cylinder: [0.88*w, 0.86*d, [0, h]], taper: 1.1, square: square}
    - {cylinder: [1.03*w, 1.03*d, [h - 0.008, h + 0.003]], square: square}
variants:
  oblong: {weight: 3, parts: [{use: closed}]}
  round: {weight: 2, sizes: {w: 0.1..0.18, d: w, h: w*(0.4..0.9), square: 0}, parts: [{use: closed}]}
  square: {sizes: {w: 0.11..0.18, d: w, h: w*(0.4..0.8)}, parts: [{use: closed}]}
  open: {parts: [{revolve: [[0, 0], [0.44*w, 0], [0.48*w, h], [0.52*w, h]], wall: 0.002, square: square, scale: [1, d/w, 1]}]}
  clamshell: {parts: [{box: [w, 0.9*w, [0, 0.2*w]], taper: 0.8, corner: 0.02, mirror: z}, {box: [1.06*w, 0.96*w, 0.003], corner: 0.02}]}
