name: barrier
aliases: [barricade, road barrier]
keywords: [street, roadworks, jersey barrier, crowd control, roadblock, traffic]
description: A long, low obstacle of concrete, steel bars or boards that closes off a road.
sizes: {w: 1.8..3.5, h: 0.8..1.1, d: 0.25..0.36}
variants:
  concrete:
    weight: 3
    parts:
      - {extrude: [[-d, 0], [d, 0], [d, 0.08], [0.45*d, 0.33], [0.27*d, h], [-0.27*d, h], [-0.45*d, 0.33], [-d, 0.08]], plane: yz, depth: w}
      - {box: [0.3, 1, 0.16], at: [w/4, 0, 0], mirror: x, cut: true, chance: 0.5}
  crowd:
    weight: 2
    sizes: {w: 2..2.5}
    parts:
      - {tube: [[-w/2, 0, 0.1], [-w/2, 0, h], [w/2, 0, h], [w/2, 0, 0.1]], radius: 0.02}
      - {box: [w, 0.035, 0.035], at: [0, 0, 0.2]}
      - {box: [0.016, 0.016, [0.2, h]], at: [-0.43*w, 0, 0], to: [0.43*w, 0, 0], repeat: 10..16}
      - {tube: [[w/2, -d, 0], [w/2, 0, 0.12], [w/2, d, 0]], radius: 0.018, mirror: x}
  trestle:
    parts:
      - {box: [w, 0.04, 0.2], at: [0, 0, h - 0.1], step: [0, 0, -0.4], repeat: 1|2}
      - {tube: [[0.42*w, 0, h], [0.42*w, 1.2*d, 0]], radius: 0.03, square: 1, mirror: xy}
  water filled:
    sizes: {w: 1.2..2}
    parts:
      - {box: [w, 1.6*d, [0, h]], taper: [1, 0.3], round: 0.04}
      - {box: [0.2*w, 1, 0.18], at: [0.22*w, 0, 0.68*h], mirror: x, cut: true}
  boom:
    sizes: {w: 3..5}
    parts:
      - {box: [0.35, 0.3, [0, 1.1]], round: 0.02}
      - {box: [[-0.3, w], 0.05, 0.1], turn: [0, 0|0|-50, 0], at: [0, -0.18, 0.92]}
  board on posts:
    sizes: {w: 1.2..2.4, h: 1.4..1.6}
    parts:
      - {box: [w, 0.025, 0.2], at: [0, 0, 0.5], to: [0, 0, h - 0.1], repeat: 3}
      - {box: [0.05, 0.05, [0, h]], at: [0.38*w, 0.03, 0], mirror: x}
      - {box: [0.06, 1, [0, 0.06]], at: [0.38*w, 0, 0], mirror: x}
