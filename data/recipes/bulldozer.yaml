name: bulldozer
aliases: [dozer]
keywords: [vehicle, construction, tracks, blade, earthmover, loader]
description: A squat tracked machine with a cab and a wide blade in front.
sizes: {l: 2.8..3.8, w: 2..2.6, blade: 1..1.4, lift: 0}
define:
  tracks:
    - {box: [0.9, l, 0.55], corner: 0.42, turn: [0, 90, 0], at: [w/2 - 0.25, 0, 0.45], mirror: x}
parts:
  - {box: [0.55*w, [-0.45*l, 0.45*l], [0.45, 1.85]], round: 0.1}
  - {box: [0.62*w, [0, 0.42*l], [1.5, 3]], taper: 0.88, round: 0.08}
  - {cylinder: [0.13, 0.13, [1.8, 2.8]], at: [0.25, -0.25*l, 0]}
  - {tube: [[0.4*w, 0, 0.6], [0.4*w, -l/2 - 0.6, 0.5 + lift]], radius: 0.11, square: 1, mirror: x}
  - {extrude: [[-0.35, 0], [0.1, 0.1], [0.18, 0.55*blade], [-0.15, blade], [0, 0.55*blade], [-0.05, 0.2]], plane: yz, depth: 1.3*w, at: [0, -l/2 - 0.7, lift]}
variants:
  crawler:
    weight: 2
    parts:
      - {use: tracks}
  with ripper:
    parts:
      - {use: tracks}
      - {tube: [[0.5, 0.4*l, 1], [0.5, l/2 + 0.9, 1], [0.5, l/2 + 0.8, 0]], radius: [0.13, 0.12, 0.04], square: 1, mirror: x}
  high drive:
    parts:
      - {extrude: [[-l/2, 0.1], [l/2, 0.1], [l/2, 0.6], [0.22*l, 1.6], [-l/2, 0.7]], plane: yz, depth: [w/2 - 0.55, w/2], mirror: x}
  wheeled:
    sizes: {lift: 0..0.8}
    parts:
      - {cylinder: [1.4, 1.4, 0.55], turn: [0, 90, 0], at: [w/2 - 0.2, 0.32*l, 0.7], mirror: xy}
