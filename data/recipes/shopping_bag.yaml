name: shopping bag
aliases: [carrier bag]
parent: bag
keywords: [shop, groceries, plastic bag, gift bag, retail, reusable]
description: An open bag of paper, cloth or film with two handles.
sizes: {w: 0.25..0.36, d: 0.09..0.16, h: w*(1..1.35)}
define:
  stiff:
    - {box: [w, d, [0, h]], without: [top]}
    - {ring: 0.06, radius: 0.004, sweep: 180, scale: [1, 1.5..2.6, 1], turn: [90, 0, 0], at: [0, d/2, h], mirror: y}
variants:
  upright: {weight: 3, parts: [{use: stiff}]}
  plastic vest:
    weight: 2
    parts:
      - {revolve: [[0, 0], [0.4*w, 0.02*h], [0.52*w, 0.35*h], [0.42*w, 0.85*h]], open: true, smooth: true, square: 0.3, scale: [1, 0.6, 1]}
      - {tube: [[0, -0.18*w, 0.82*h], [0, -0.1*w, 1.15*h], [0, 0, 1.25*h], [0, 0.1*w, 1.15*h], [0, 0.18*w, 0.82*h]], radius: 0.022, flatten: [1, 0.15, 0.15], smooth: true, at: [0.32*w, 0, 0], mirror: x}
  wide: {weight: 2, sizes: {w: 0.38..0.52, d: 0.14..0.22, h: w*(0.7..0.85)}, parts: [{use: stiff}]}
  punched: {parts: [{box: [w, d, [0, 1.2*h]], taper: [1.05, 0.15], without: [top]}, {box: [0.09, 0.3, 0.03], at: [0, 0, 1.07*h], cut: true}]}
