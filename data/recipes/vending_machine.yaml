name: vending machine
keywords: [machine, snacks, drinks, soda, coin, corridor]
description: A tall cabinet with a display front, a coin panel and a low delivery slot.
sizes: {w: 0.8..1.1, d: 0.72..0.9, h: 1.78..1.9}
parts:
  - {box: [w, d, [0.06, h]], round: 0.015}
  - {box: [0.07, 0.07, [0, 0.07]], at: [0.42*w, 0.42*d, 0], mirror: xy}
define:
  slot:
    - {box: [0.55*w, 0.35, [0.22, 0.4]], at: [-0.1*w, -d/2, 0], cut: true}
    - {box: [0.13, 0.04, 0.45], at: [0.37*w, -d/2, 1.15]}
variants:
  glass front:
    weight: 3
    parts:
      - {box: [[-0.44*w, 0.24*w], 0.07, [0.55, h - 0.1]], at: [0, -d/2, 0], cut: true}
      - {use: slot}
  open shelves:
    weight: 2
    parts:
      - {box: [[-0.44*w, 0.24*w], 0.7, [0.55, h - 0.1]], at: [0, -d/2, 0], cut: true}
      - {use: slot}
      - {box: [[-0.44*w, 0.24*w], [0.07 - d/2, 0], 0.11], at: [0, 0, 0.65], to: [0, 0, h - 0.28], repeat: 5}
  bowed front:
    weight: 2
    parts:
      - {cylinder: [w, 0.24, [0.08, h]], at: [0, -d/2, 0]}
      - {use: slot}
  coffee:
    sizes: {w: 0.6..0.75, d: 0.6..0.72}
    parts:
      - {box: [0.25, 0.36, [0.7, 0.98]], at: [0, -d/2, 0], cut: true}
      - {box: [0.9*w, 0.06, [1.2, h - 0.05]], at: [0, -d/2, 0]}
