name: drawer
keywords: [furniture, storage, box, sliding, dresser, desk]
description: An open-topped box with a larger front and a handle.
sizes: {w: 0.35..0.8, d: 0.35..0.5, h: 0.1..0.2}
parts:
  - {box: [w, d, [0, h]]}
  - {box: [w - 0.025, d - 0.025, [0.01, 2*h]], cut: true}
  - {box: [w + 0.03, 0.02, [-0.01, h + 0.02]], at: [0, -d/2, 0]}
define:
  pull:
    - {tube: [[0.06, 0, 0], [0.06, -0.04, 0], [0, -0.04, 0]], radius: 0.006, at: [0, -d/2, 0.6*h], mirror: x}
variants:
  with pull:
    weight: 2
    parts:
      - {use: pull}
  with knobs:
    weight: 2
    parts:
      - {ellipsoid: [0.03, 0.04, 0.03], at: [w*(0|0.28), -d/2 - 0.02, h/2], mirror: x}
  deep:
    sizes: {w: 0.32..0.45, h: 0.24..0.32}
    parts:
      - {use: pull}
  divided:
    sizes: {h: 0.06..0.1}
    parts:
      - {use: pull}
      - {box: [0.008, d, [0, 0.9*h]], at: [-w/4, 0, 0], to: [w/4, 0, 0], repeat: 2|3}
