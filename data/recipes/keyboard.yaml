name: keyboard
aliases: [computer keyboard]
keywords: [electronics, computer, desk, peripheral, keys, typing]
description: A long, thin slab covered in rows of keys.
sizes:
  w: 0.42..0.48
  d: 0.13..0.18
  t: 0.008..0.024
  key: 0.004..0.009
  tilt: 0..9
define:
  case:
    - {extrude: [[-d/2, 0], [d/2, -d*tan(tilt)], [d/2, t], [-d/2, t]], plane: yz, depth: w}
  block:  # Rows of keys, from x = left to right.
    - {box: [[left, right], 0.115*d, [t, t + key]], at: [0, -0.36*d, 0], to: [0, 0.37*d, 0], repeat: 6}
  full:
    - {use: block, sizes: {left: -0.47*w, right: 0.14*w}}
    - {use: block, sizes: {left: 0.31*w, right: 0.47*w}}
    - {box: [[0.165*w, 0.285*w], 0.24*d, [t, t + key]], at: [0, -0.29*d, 0], step: [0, 0.5*d, 0], repeat: 2}
variants:
  full size:
    weight: 4
    parts: [{use: case}, {use: full}]
  slim:
    weight: 2
    sizes: {d: 0.11..0.14, t: 0.004..0.008, key: 0.002..0.003}
    parts:
      - {box: [w, d, [0, t]], corner: 0.008}
      - {use: full}
      - {box: [0.96*w, 0.025, [-0.01, 0]], at: [0, 0.38*d, 0], chance: 0.6}
  with wrist rest:
    weight: 2
    parts:
      - {use: case}
      - {use: full}
      - {box: [w, [-d/2 - (0.03..0.06), 0], [0, 0.7*t]], corner: 0.03}
  compact:
    weight: 2
    sizes: {w: 0.28..0.36, d: 0.11..0.14}
    parts: [{use: case}, {use: block, sizes: {left: -0.47*w, right: 0.47*w}}]
  on its feet:
    weight: 2
    parts:
      - turn: [5..12, 0, 0]
        parts:
          - {box: [w, d, [0, t]], round: 0.004}
          - {use: full}
          - {box: [0.03, 0.006, [-0.018, 0]], at: [0.42*w, 0.42*d, 0], mirror: x}
  deep:
    sizes: {d: 0.15..0.17, t: 0.02..0.03, key: 0.008..0.012}
    parts:
      - {box: [w + 0.02, [-0.55*d, 0.75*d], [0, t]], round: 0.006}
      - {use: full}
      - {tube: [[0, 0.7*d, t/2], [0, 0.7*d + 0.08, t/2]], radius: 0.002, bend: 60, chance: 0.5}
