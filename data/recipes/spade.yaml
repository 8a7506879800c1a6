name: spade
aliases: [garden spade]
parent: shovel
keywords: [tool, garden, digging, trench, soil]
description: A nearly flat blade in line with a shaft that ends in a D or T grip.
sizes: {l: 0.7..0.95, w: 0.19..0.25, h: 0.26..0.32, lift: 3..12, grip: 1|1|2}
parts:
  - {tube: [[0, 0, -0.04], [0, 0, l]], radius: 0.018}
  - {tube: [[0, 0, l], [0.055, 0, l + 0.07], [0.055, 0, l + 0.13], [-0.055, 0, l + 0.13], [-0.055, 0, l + 0.07], [0, 0, l]], radius: 0.013, when: grip == 1}
  - {tube: [[-0.06, 0, l], [0.06, 0, l]], radius: 0.017, when: grip == 2}
variants:
  flat spade:
    weight: 2
    sizes: {w: 0.16..0.2}
    parts: [{box: [w, 0.005, [-h, 0]], taper: [1.08, 2], turn: [-lift/2, 0, 0]}]
  round point:
    weight: 3
    sizes: {l: 0.7..0.9}
    parts:
      - {parts: [{extrude: [[0, 0], [w/2, 0], [w/2, -0.5*h], [0.32*w, -0.82*h], [0, -h]], plane: xz, depth: 0.004, turn: [0, 0, -16], mirror: x}], turn: [-lift, 0, 0]}
  trenching: {sizes: {w: 0.12..0.14, h: 0.36..0.42}, parts: [{box: [0.8*w, 0.005, [-h, 0]], taper: [1.25, 2]}]}
