name: xbox
parent: game console
keywords: [electronics, video game, gaming, xbox 360, xbox one]
description: A games machine in a slab-shaped case, standing on end or lying flat.
sizes:
  l: 0.3..0.32
  d: 0.25..0.265
  t: 0.075..0.088
  waist: 0.005..0.011
define:
  waisted:
    - {extrude: [[-t/2, 0], [t/2, 0], [t/2 - 0.75*waist, l/4], [t/2 - waist, l/2], [t/2 - 0.75*waist, 0.75*l], [t/2, l], [-t/2, l], [0.75*waist - t/2, 0.75*l], [waist - t/2, l/2], [0.75*waist - t/2, l/4]], plane: xz, depth: d}
    - {cylinder: [0.03, 0.03, 0.006], turn: [90, 0, 0], at: [0, -d/2, 0.33*l]}
    - {box: [0.02, 0.006, [0.52*l, 0.95*l]], at: [0, -d/2, 0]}
  controller:
    - {ellipsoid: [0.13, 0.065, [0, 0.04]], square: 0.3}
    - {ellipsoid: [0.045, 0.1, [0, 0.042]], turn: [0, 0, 18], at: [0.052, -0.02, 0], mirror: x}
variants:
  waisted:
    weight: 4
    parts:
      - {use: waisted}
      - {box: [0.8*t, 0.72*d, [l - 0.01, l + 0.014]], round: 0.008, chance: 0.4}
  slim:
    weight: 2
    sizes: {l: 0.265..0.3, d: 0.23..0.27, t: 0.06..0.078, waist: 0..0.009}
    parts: [{use: waisted}]
  flat:
    weight: 3
    sizes: {l: 0.29..0.345, d: 0.23..0.275, t: 0.055..0.082}
    parts:
      - {box: [l, d, [0.008, t]], round: 0..0.012}
      - {box: [0.93*l, 0.92*d, [0, 0.008]]}
  ribbed:
    sizes: {t: 0.085..0.1}
    parts:
      - {box: [l, d, [0, t]], round: 0.012}
      - {box: [0.34, 0.05, 0.012], turn: [0, 0, 38], at: [0, 0, t], mirror: x}
      - {cylinder: [0.09, 0.09, 0.018], at: [0, 0, t]}
  with controller:
    parts: [{use: waisted}, {use: controller, turn: [0, 0, -40..40], at: [0.13..0.18, -0.1..0, 0]}]
  tower:
    parts:
      - {box: [0.151, 0.151, [0.005, l]], corner: 0.004}
      - {ellipsoid: [0.14, 0.14, 0.016], at: [0, 0, l], cut: true}
      - {cylinder: [0.11, 0.11, [0, 0.005]]}
