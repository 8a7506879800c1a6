name: bicycle
aliases: [bike, pushbike, pedal bike]
keywords: [vehicle, cycling, two wheels, pedals, mountain bike, bmx]
description: Two thin wheels joined by a frame of tubes, with a saddle and handlebars.
sizes: {r: 0.32..0.36, base: 0.49..0.56, tyre: 0.016..0.025, seat: 0.88..1.02, bars: 0.98..1.08, bar: 0.26..0.33, top: 0.78, steer: -25..25}
define:
  wheel:
    - {ring: r - tyre, radius: tyre}
    - {box: [2*r - 2*tyre, 0.003, 0.003], around: 8, arc: 157}
    - {cylinder: [0.05, 0.05, 0.1]}
parts:
  - {use: wheel, turn: [0, 90, 0], at: [0, base, r]}
  - {tube: [[0.02, 0.1, 0.28], [0.06, base, r], [0.02, 0.22, 0.72]], radius: 0.01, mirror: x}
  - {tube: [[0, 0.27, seat], [0, 0.1, 0.28], [0, 0.15 - base, 0.76]], radius: 0.019}
  - {tube: [[0, 0.18 - base, 0.84], [0, 0.1 + 0.24*(top - 0.28), top]], radius: 0.017}
  - {ellipsoid: [0.14, 0.27, 0.06], at: [0, 0.27, seat]}
  - {cylinder: [0.19, 0.19, 0.008], turn: [0, 90, 0], at: [0.05, 0.1, 0.28]}
  - {tube: [[0.17, 0, 0.17], [0.07, 0, 0.17], [0.07, 0, 0], [-0.07, 0, 0], [-0.07, 0, -0.17], [-0.17, 0, -0.17]], radius: 0.012, turn: [0..180, 0, 0], at: [0, 0.1, 0.28]}
  - at: [0, 0.17 - base, 0]
    turn: [0, 0, steer]
    parts:
      - {use: wheel, turn: [0, 90, 0], at: [0, -0.17, r]}
      - {tube: [[0.05, -0.17, r], [0.04, -0.03, 0.72], [0.005, 0, 0.8], [0.005, 0.03, bars], [bar, 0.05, bars]], radius: 0.014, mirror: x}
variants:
  mountain: {weight: 2, sizes: {tyre: 0.026..0.036, bar: 0.33..0.39, top: 0.66, steer: -10..10}}
  road:
    weight: 2
    sizes: {tyre: 0.016, bars: 0.92, bar: 0.21, steer: 0}
    parts:
      - {ring: 0.07, radius: 0.013, sweep: 200, turn: [180, 90, 0], at: [0.21, 0.2 - base, 0.85], mirror: x}
  city:
    weight: 2
    sizes: {top: 0.42|0.78, bars: 1.05..1.15}
    parts:
      - {box: [0.14, 0.38, 0.015], at: [0, base, 2*r + 0.05]}
      - {tube: [[0.06, base, r], [0.06, base + 0.12, 2*r + 0.05]], radius: 0.006, mirror: x}
      - {box: [0.3, 0.24, 0.22], taper: 1.2, without: [top], at: [0, 0.03 - base, 0.88], chance: 0.5}
  small wheeled: {sizes: {r: 0.21..0.26, tyre: 0.028, top: 0.55, seat: 0.75..0.95}}
  fat tyred: {sizes: {tyre: 0.05..0.06, r: 0.37, bar: 0.37, top: 0.62}}
  touring:
    sizes: {steer: 0}
    parts:
      - {box: [0.14, 0.33, 0.36], round: 0.04, at: [0.16, base, 0.55], mirror: x}
      - {box: [0.24, 0.16, 0.18], round: 0.03, at: [0, 0.08 - base, bars - 0.1]}
