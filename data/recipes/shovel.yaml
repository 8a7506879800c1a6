name: shovel
keywords: [tool, garden, digging, snow shovel, scoop, construction]
description: A broad, dished blade on a long shaft, often with a D or T grip.
sizes: {l: 0.7..0.95, w: 0.19..0.25, h: 0.26..0.32, lift: 5..22, grip: 0|1|1|2}
parts:
  - {tube: [[0, 0, -0.04], [0, 0, l]], radius: 0.018}
  - {tube: [[0, 0, l], [0.055, 0, l + 0.07], [0.055, 0, l + 0.13], [-0.055, 0, l + 0.13], [-0.055, 0, l + 0.07], [0, 0, l]], radius: 0.013, when: grip == 1}
  - {tube: [[-0.06, 0, l], [0.06, 0, l]], radius: 0.017, when: grip == 2}
variants:
  round point:
    weight: 3
    sizes: {l: 0.75..1.2}
    parts:
      - {parts: [{extrude: [[0, 0], [w/2, 0], [w/2, -0.5*h], [0.32*w, -0.82*h], [0, -h]], plane: xz, depth: 0.004, turn: [0, 0, -16], mirror: x}], turn: [-lift, 0, 0]}
  flat spade:
    weight: 2
    sizes: {w: 0.16..0.2}
    parts: [{box: [w, 0.005, [-h, 0]], taper: [1.08, 2], turn: [-lift/2, 0, 0]}]
  scoop:
    parts: [{box: [1.15*w, [-0.05, 0], [-1.15*h, 0]], without: [front, bottom], taper: [0.85, 1.3], turn: [-lift, 0, 0]}]
  snow:
    sizes: {l: 0.9..1.1}
    parts: [{box: [0.42..0.55, [-0.05, 0], [-1.15*h, 0]], without: [front, bottom], turn: [-lift - 10, 0, 0]}]
  short: {sizes: {l: 0.35..0.5, w: 0.15, h: 0.2, grip: 1}, parts: [{extrude: [[0, 0], [w/2, 0], [w/2, -0.6*h], [0, -h]], plane: xz, depth: 0.004, turn: [0, 0, -14], mirror: x}]}
