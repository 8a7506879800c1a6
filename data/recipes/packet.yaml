name: packet
aliases: [pack]
keywords: [packaging, snack, wrapper, sachet, pouch, package, grocery]
description: A small sealed bag, wrapper or card box of goods.
sizes: {w: 0.12..0.22, h: w*(1.2..1.5), d: w*(0.22..0.38)}
define:
  pillow:
    - {cylinder: [0.92*w, d, [0, 0.25*h]], square: 0.35, taper: [1, 0.85], mirror: z}
    - {cylinder: [0.92*w, 0.85*d, [0.25*h, 0.47*h]], square: 0.35, taper: [1.08, 0.04], mirror: z}
    - {box: [w, 0.002, h]}
variants:
  pillow: {weight: 3, parts: [{use: pillow}]}
  box: {weight: 2, sizes: {w: 0.055..0.16}, parts: [{box: [w, d, [0, h]]}]}
  sachet: {weight: 2, sizes: {w: 0.04..0.11, d: 0.1*w}, parts: [{use: pillow, turn: [90, 0, 0]}]}
  flow wrap:
    weight: 2
    sizes: {w: 0.04..0.08, h: 0.12..0.22, d: w*(0.4..0.9)}
    parts: [{box: [h, w, d], round: 0.35*d}, {box: [h + 0.03, w, 0.002]}]
  pouch: {parts: [{cylinder: [0.9*w, 1.4*d, [0, h]], square: 0.2, taper: [1.1, 0.03]}]}
  block bottom:
    sizes: {w: 0.08..0.12, d: 0.65*w}
    parts: [{box: [w, d, [0, h]], corner: 0.01}, {box: [w, d, [h, h + 0.03]], taper: [1, 0.05]}]
