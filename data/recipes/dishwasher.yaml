name: dishwasher
keywords: [appliance, kitchen, dishes, washing up, racks]
description: A counter-high box with a door that drops open to show racks.
sizes: {w: 0.6, d: 0.55..0.6, h: 0.81..0.87}
parts:
  - {box: [w, d, [0.1*h, h]]}
  - {box: [w, [0.05 - d/2, d/2], [0, 0.1*h]]}
define:
  front:
    - {box: [w, 0.04, [0.12*h, 0.85*h]], at: [0, -d/2, 0]}
    - {box: [w, 0.05, [0.86*h, h]], at: [0, -d/2, 0]}
variants:
  bar handle:
    weight: 3
    parts:
      - {use: front}
      - {tube: [[0.4*w, 0, 0], [0.4*w, -0.065, 0], [0, -0.065, 0]], radius: 0.011, at: [0, -d/2, 0.82*h], mirror: x}
  free standing:
    weight: 2
    sizes: {w: 0.6|0.45}
    parts:
      - {use: front}
      - {box: [w + 0.01, d + 0.05, [h, h + 0.03]]}
      - {box: [0.2, 0.08, 0.04], at: [0, -d/2, 0.88*h], cut: true}
  open:
    weight: 2
    parts:
      - {box: [w - 0.05, [-d, d/2 - 0.03], [0.16, h - 0.04]], cut: true}
      - {box: [w, [-0.68, 0], 0.05], turn: [-(0..12), 0, 0], at: [0, -d/2, 0.14]}
      - {box: [w - 0.08, 0.5, 0.12], without: [top], at: [0, -0.35, 0.3], step: [0, 0.25, 0.3], repeat: 2}
  countertop:
    sizes: {w: 0.55, d: 0.5, h: 0.44}
    parts:
      - {use: front}
