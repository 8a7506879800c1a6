name: closet
aliases: [built-in wardrobe]
keywords: [storage, bedroom, clothes, walk-in, alcove, wardrobe, linen]
description: A tall recess for clothes, with a rail and shelves, open or behind doors.
sizes: {w: 1..2.4, d: 0.58..0.75, h: 2..2.45}
parts:
  - {box: [w, d, [0, h]], without: [front]}
  - {box: [w, [-0.2*d, d/2], 0.02], at: [0, 0, h - 0.4]}
  - {tube: [[-w/2, 0, h - 0.5], [w/2, 0, h - 0.5]], radius: 0.015}
define:
  clothes:
    - {box: [0.07, 0.48, [-(0.65..1.2), 0]], round: 0.03, at: [0.1 - w/2, 0, h - 0.54], to: [0.15*w, 0, h - 0.54], repeat: 6, vary: true}
variants:
  with clothes:
    weight: 2
    parts:
      - {use: clothes}
  doors shut:
    weight: 2
    parts:
      - {box: [[0.005, w/2], 0.035, [0, h]], at: [0, -d/2, 0], mirror: x}
      - {ellipsoid: [0.04, 0.08, 0.04], at: [0.07, -d/2 - 0.03, 1], mirror: x}
  fitted shelves:
    weight: 2
    parts:
      - {box: [0.02, d, [0, h]], at: [0.2*w, 0, 0]}
      - {box: [[0.2*w, w/2], d, 0.02], at: [0, 0, 0.35], to: [0, 0, h - 0.75], repeat: 4}
      - {use: clothes, chance: 0.5}
  sliding door:
    parts:
      - {box: [[0, w/2], 0.035, [0, h]], at: [0, -d/2, 0]}
      - {use: clothes}
