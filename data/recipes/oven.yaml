name: oven
keywords: [appliance, kitchen, baking, cooking, wall oven, roasting]
description: A heated box with a drop-down door, a bar handle and a row of knobs.
sizes: {w: 0.595|0.595|0.75, d: 0.55..0.6, h: 0.58..0.72}
define:
  door:
    - {box: [w, 0.035, [0, tall]]}
    - {tube: [[0.4*w, 0, 0], [0.4*w, -0.065, 0], [0, -0.065, 0]], radius: 0.011, at: [0, 0, tall - 0.05], mirror: x}
parts:
  - {box: [w - 0.02, d, [0, h]]}
  - {box: [w, 0.035, [h - 0.11, h]], at: [0, -d/2, 0]}
  - {cylinder: [0.04, 0.04, 0.09], turn: [90, 0, 0], at: [-0.33*w, -d/2, h - 0.055], to: [0.33*w, -d/2, h - 0.055], repeat: 2|4}
variants:
  built in:
    weight: 3
    parts:
      - {use: door, sizes: {tall: h - 0.12}, at: [0, -d/2, 0]}
  under a hob:
    weight: 2
    sizes: {h: 0.88}
    parts:
      - {use: door, sizes: {tall: 0.56}, at: [0, -d/2, 0.2]}
      - {cylinder: [0.18, 0.18, 0.035], at: [w/4, d/4, h], mirror: xy}
      - {box: [w, 0.06, [h, h + 0.16]], at: [0, d/2 - 0.03, 0], chance: 0.5}
  double:
    weight: 2
    sizes: {h: 0.9..1.3}
    parts:
      - {use: door, sizes: {tall: h/2 - 0.07}, at: [0, -d/2, 0], step: [0, 0, h/2 - 0.06], repeat: 2}
  open:
    parts:
      - {box: [w - 0.12, [-d, d/2 - 0.06], [0.06, h - 0.16]], cut: true}
      - {box: [w - 0.1, 0.8*d, 0.008], at: [0, 0, 0.4*h]}
      - {use: door, sizes: {tall: h - 0.12}, turn: [55..90, 0, 0], at: [0, -d/2, 0.02]}
