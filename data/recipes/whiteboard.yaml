name: whiteboard
aliases: [dry erase board, marker board]
keywords: [office, classroom, writing, wall, meeting, board, flip chart]
description: A large, smooth panel with a pen tray, on a wall or a wheeled stand.
sizes: {w: 1.2..2.4, h: 0.9..1.2}
define:
  board:
    - {box: [w, 0.012, [0, h]]}
    - {box: [w, 0.024, 0.025], to: [0, 0, h], repeat: 2}
    - {box: [0.025, 0.024, [0, h]], at: [w/2, 0, 0], mirror: x}
    - {box: [w*(0.3|1), [-0.07, 0], 0.012]}
variants:
  wall:
    weight: 3
    parts:
      - {use: board}
  mobile:
    weight: 2
    sizes: {w: 1.2..1.8}
    parts:
      - {use: board, at: [0, 0, 0.78]}
      - {box: [0.03, 0.04, [0.08, 1.5]], at: [w/2 + 0.03, 0, 0], mirror: x}
      - {box: [0.04, 0.56, 0.035], at: [w/2 + 0.03, 0, 0.08], mirror: x}
      - {box: [w + 0.06, 0.025, 0.03], at: [0, 0, 0.25]}
      - {ellipsoid: [0.04, 0.07, 0.07], at: [w/2 + 0.03, 0.25, 0.035], mirror: xy}
  long:
    sizes: {w: 2.6..4, h: 1.2}
    parts:
      - {use: board}
  easel:
    sizes: {w: 0.7, h: 1}
    parts:
      - {use: board, turn: [-10, 0, 0], at: [0, -0.03, 0.85]}
      - {tube: [[0.25, 0.08, 1.4], [0.36, -0.16, 0]], radius: 0.012, mirror: x}
      - {tube: [[0, 0.11, 1.5], [0, 0.65, 0]], radius: 0.012}
  small:
    sizes: {w: 0.6..0.9, h: 0.68*w}
    parts:
      - {use: board}
