name: utility pole
aliases: [telephone pole, telegraph pole, power pole]
parent: pole
keywords: [street, electricity, wires, crossarm, transformer]
description: A tall, thin upright with crossarms and insulators near the top.
sizes: {h: 8..12, d: 0.16..0.32, w: 1.6..2.5}
define:
  crossarm:
    - {box: [w, 0.1, 0.12]}
    - {cylinder: [0.1, 0.1, [0, 0.26]], at: [-0.45*w, 0, 0], to: [0.45*w, 0, 0], repeat: 4}
parts:
  - {cylinder: [d, d, [0, h]], taper: 0.6..1}
variants:
  crossarms:
    weight: 2
    sizes: {h: 8..12, w: 1.4..2.5}
    parts:
      - repeat: 1|2|3
        at: [0, -d/2, h - 0.4]
        step: [0, 0, -0.7]
        parts:
          - {box: [w, 0.1, 0.12]}
          - {cylinder: [0.09, 0.09, [0, 0.24]], at: [0.45*w, 0, 0], mirror: x}
      - {cylinder: [0.5, 0.5, 0.9], at: [0, 0.36, 0.7*h], chance: 0.4}
  transformer:
    weight: 2
    parts:
      - {use: crossarm, at: [0, -0.1, h - 0.4]}
      - {cylinder: [0.55, 0.55, 0.95], at: [0.4, 0, 0.76*h], around: 1|3}
  braced:
    parts:
      - {use: crossarm, at: [0, -0.1, h - 0.5]}
      - {tube: [[0, -0.1, h - 1.4], [0.35*w, -0.1, h - 0.5]], radius: 0.03, mirror: x}
  with lamp:
    parts:
      - {use: crossarm, at: [0, -0.1, h - 0.3]}
      - {tube: [[0, 0, 0.7*h], [0, -1.6, 0.76*h], [0, -2.2, 0.76*h]], radius: [0.03, 0.04, 0.14]}
