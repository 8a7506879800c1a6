name: kitchen cabinet
aliases: [kitchen cupboard, kitchen unit]
parent: cabinet
keywords: [furniture, kitchen, storage, base unit, wall unit, pantry, doors]
description: A run of fitted cupboards, under a work top or on the wall.
sizes: {n: 2|3|4|5, unit: 0.4..0.6, w: n*unit, tall: 0.6..0.9}
define:
  base:
    - {box: [w, [-0.57, 0], [0.1, 0.87]]}
    - {box: [w, [-0.5, 0], [0, 0.1]]}
    - {box: [w + 0.02, [-0.62, 0], [0.87, 0.9]]}
    - {at: [unit/2 - w/2, -0.58, 0], step: [unit, 0, 0], repeat: n, parts: [{box: [unit - 0.015, 0.02, [0.11, 0.86]]}, {box: [0.14, 0.06, 0.015], at: [0, -0.01, 0.78]}]}
  upper:
    - {box: [w, [-0.32, 0], [0, tall]]}
    - {at: [unit/2 - w/2, -0.33, 0], step: [unit, 0, 0], repeat: n, parts: [{box: [unit - 0.015, 0.02, [0, tall]]}, {box: [0.015, 0.06, 0.12], at: [0.35*unit, -0.01, 0.12]}]}
variants:
  base run:
    weight: 3
    parts:
      - {use: base}
  wall run:
    weight: 3
    parts:
      - {use: upper}
  base and wall:
    weight: 2
    parts:
      - {use: base}
      - {use: upper, at: [0, 0, 1.42]}
  single base:
    sizes: {n: 1|2}
    parts:
      - {use: base}
  corner run:
    sizes: {n: 3|4}
    parts:
      - {use: base}
      - {use: base, turn: [0, 0, -90], at: [w/2, -w/2, 0]}
  larder:
    sizes: {n: 1|2, tall: 2..2.2}
    parts:
      - {use: upper, scale: [1, 1.8, 1]}
