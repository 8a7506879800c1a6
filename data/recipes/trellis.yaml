name: trellis
keywords: [garden, lattice, climbing plants, screen, support]
description: A flat lattice of thin slats.
sizes: {w: 0.6..1.8, h: 1.5..2, s: 0.025}
variants:
  square:
    weight: 2
    parts:
      - {box: [s, 0.012, [0, h]], at: [-w/2, 0, 0], to: [w/2, 0, 0], repeat: w/0.2 + 1}
      - {box: [w + 0.1, 0.012, s], at: [0, 0.012, 0.1], to: [0, 0.012, h - 0.1], repeat: 9}
  diamond:
    weight: 2
    sizes: {w: 0.6..1, h: 3*w}
    parts:
      - {tube: [[-w/2, 0, 0], [w/2, 0, 0.6*w]], radius: 0.012, square: 1, at: [0, 0, 0], to: [0, 0, 1.6*w], repeat: 7, mirror: x}
      - {box: [0.04, 0.03, [-0.1, 2.2*w]], at: [w/2, 0, 0], mirror: x}
  fan:
    parts:
      - {box: [s, 0.012, [0, h]], turn: [0, -16 + 8*i, 0], repeat: 5}
      - {box: [h*(0.22 + 0.36*f), 0.012, s], at: [0, 0.012, 0.32*h], to: [0, 0.012, 0.88*h], repeat: 4}
