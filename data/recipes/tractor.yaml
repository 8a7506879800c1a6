name: tractor
aliases: [farm tractor]
keywords: [vehicle, farm, agriculture, plough, field]
description: A narrow bonnet and a high seat or cab between huge rear wheels and smaller front ones.
sizes: {rear: 0.72..0.95, r: rear*(0.55..0.78), base: 2..2.7, track: 0.75..0.95, hood: rear + (0.65..0.85), roof: rear + (1.7..1.95)}
define:
  cab:
    - {box: [1.35, [base - 0.95, base + 0.45], [1.3*rear, roof]], taper: 0.9, round: 0.1}
  seat:
    - {box: [0.5, 0.5, [rear, hood - 0.15]], at: [0, base, 0]}
    - {box: [0.5, 0.1, [hood - 0.2, hood + 0.3]], at: [0, base + 0.25, 0]}
    - {ring: 0.2, radius: 0.025, turn: [-40, 0, 0], at: [0, base - 0.65, hood + 0.15]}
parts:
  - {cylinder: [2*rear, 2*rear, 0.55*rear], turn: [0, 90, 0], at: [track, base, rear], mirror: x}
  - {cylinder: [1.1*rear, 1.1*rear, 0.3], turn: [0, 90, 0], at: [track + 0.27*rear, base, rear], mirror: x, cut: true}
  - {cylinder: [2*r, 2*r, 0.55*r], turn: [0, 90, 0], at: [track, 0, r], mirror: x}
  - {tube: [[-track, 0, r], [track, 0, r]], radius: 0.09}
  - {tube: [[-track, base, rear], [track, base, rear]], radius: 0.18}
  - {box: [0.7..0.9, [-0.55, base - 0.75], [r, hood]], round: 0.14}
  - {box: [0.7, [0.5, base + 0.45], [0.5, 1.35*rear]]}
  - {cylinder: [0.1, 0.1, [hood - 0.2, roof]], at: [0.3, base*(0.15..0.5), 0]}
variants:
  cab: {weight: 3, parts: [{use: cab}]}
  open: {weight: 2, sizes: {r: rear*(0.45..0.58), roof: hood + 0.7}, parts: [{use: seat}]}
  roll bar:
    parts:
      - {use: seat}
      - {tube: [[-0.5, base + 0.4, rear], [-0.5, base + 0.4, roof], [0.5, base + 0.4, roof], [0.5, base + 0.4, rear]], radius: 0.05, square: 1}
  loader:
    sizes: {lift: 0.3..1.8}
    parts:
      - {use: cab}
      - {tube: [[0.52, 1.1, hood], [0.52, -0.4, hood + 0.3*lift], [0.52, -1.3, lift]], radius: 0.08, square: 1, mirror: x}
      - {box: [2*track, 0.7, 0.6], without: [top, front], at: [0, -1.6, lift]}
  canopy:
    parts:
      - {use: seat}
      - {box: [1.3, 1.4, 0.08], at: [0, base - 0.15, roof]}
      - {tube: [[0.55, base + 0.4, rear], [0.55, base + 0.4, roof]], radius: 0.04, mirror: x}
