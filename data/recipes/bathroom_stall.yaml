name: bathroom stall
aliases: [toilet stall, toilet cubicle]
keywords: [restroom, partition, cubicle, toilet, door, public]
description: A booth of thin panels, raised off the floor, with a door.
sizes: {w: 0.85..1, d: 1.4..1.6, h: 1.8..2.05, gap: 0.15..0.3, n: 1, swing: 0}
parts:
  - {box: [0.025, d, [gap, h]], step: [w, 0, 0], repeat: n + 1}
  - {box: [0.2, 0.03, [0, h]], at: [0, -d/2, 0], step: [w, 0, 0], repeat: n + 1}
  - {box: [[0, n*w], 0.04, 0.04], at: [0, -d/2, h]}
  - {box: [[0, w - 0.2], 0.025, [gap, h - 0.08]], turn: [0, 0, swing*(0..1)], at: [0.1, -d/2, 0], step: [w, 0, 0], repeat: n, vary: true}
variants:
  single:
    weight: 2
  row:
    weight: 2
    sizes: {n: 2|3, swing: 50}
  open with toilet:
    sizes: {swing: -100}
    parts:
      - {revolve: [[0.13, 0], [0.12, 0.2], [0.19, 0.41]], scale: [1, 1.3, 1], at: [w/2, d/2 - 0.42, 0]}
      - {box: [0.42, 0.2, [0.3, 0.78]], at: [w/2, d/2 - 0.1, 0]}
  accessible:
    sizes: {w: 1.5}
