name: brick
aliases: [house brick]
keywords: [masonry, building material, clay, wall, construction]
description: A hand-sized rectangular block of fired clay, solid, hollowed or perforated.
sizes: {l: 0.19..0.24, w: 0.09..0.115, h: 0.05..0.075}
parts:
  - {box: [l, w, [0, h]], round: 0.001..0.005}
variants:
  solid: {weight: 3}
  frogged:
    weight: 2
    parts:
      - {box: [0.62*l, 0.35*w, [0.72*h, 1.02*h]], taper: [1.2, 1.7], cut: true}
  three holes:
    weight: 2
    parts:
      - {cylinder: [0.36*w, 0.36*w, 0.3], at: [-0.28*l, 0, 0], to: [0.28*l, 0, 0], repeat: 3, cut: true}
  broken:
    parts:
      - {box: [[0, 0.2], 0.25, 0.25], turn: [0, -25..25, -30..30], at: [l*(0.1..0.35), 0, h/2], cut: true}
  perforated:
    parts:
      - {box: [0.02, 0.022, 0.3], at: [-0.35*l, 0.2*w, 0], to: [0.35*l, 0.2*w, 0], repeat: 5, mirror: y, cut: true}
  thin: {sizes: {h: 0.035..0.045, l: 0.24..0.3}}
