name: tricycle
aliases: [trike]
keywords: [vehicle, three wheels, child, pedal, ride-on]
description: A saddle and handlebars on three wheels, a pair on one axle and a single one ahead.
sizes: {r: 0.13..0.18, rear: r*(0.6..0.8), base: 0.45..0.58, track: 0.19..0.26, seat: 0.33..0.42, bars: seat + (0.17..0.25), tyre: 0.02..0.03}
define:
  wheel:
    - {ring: size - tyre, radius: tyre}
    - {box: [2*size - tyre, 0.012, 0.012], around: 4, arc: 135}
parts:
  - {use: wheel, sizes: {size: r}, turn: [0, 90, 0], at: [0, 0, r]}
  - {use: wheel, sizes: {size: rear}, turn: [0, 90, 0], at: [track, base, rear], mirror: x}
  - {tube: [[-track, base, rear], [track, base, rear]], radius: 0.014}
  - {tube: [[0, 0.15*base, 2.3*r], [0, 0.55*base, 1.4*rear], [0, base, rear]], radius: 0.022, smooth: true}
  - {tube: [[0.045, 0, r], [0.04, 0.12*base, 2.15*r], [0.005, 0.15*base, 2.3*r], [0.005, 0.2*base, bars], [track, 0.3*base, bars + 0.02]], radius: 0.013, mirror: x}
  - {tube: [[0, 0.62*base, 1.3*rear], [0, 0.7*base, seat]], radius: 0.015}
  - {ellipsoid: [0.19, 0.24, 0.06], at: [0, 0.7*base, seat]}
variants:
  child:
    weight: 3
    parts:
      - {box: [1.5*track, 0.13, 0.015], at: [0, base, rear + 0.02]}
      - {box: [0.1, 0.05, 0.02], at: [0.09, 0, r], mirror: x}
  push handle:
    parts:
      - {box: [0.22, 0.03, [seat, seat + 0.18]], round: 0.01, at: [0, 0.7*base + 0.1, 0]}
      - {tube: [[0, base, rear], [0, base + 0.25, 0.9], [0, base + 0.36, 0.92]], radius: 0.014}
  adult:
    weight: 2
    sizes: {r: 0.27..0.33, rear: r, base: 1.15..1.3, track: 0.33..0.4, seat: 0.8..0.9}
    parts:
      - {box: [0.5, 0.42, [r + 0.08, r + 0.35]], without: [top], at: [0, base + 0.05, 0]}
  low rider:
    sizes: {r: 0.2..0.25, rear: 0.11, base: 0.65..0.75, seat: 0.2, bars: 0.6, tyre: 0.04}
    parts:
      - {box: [0.28, 0.04, [0.15, 0.45]], round: 0.015, at: [0, 0.7*base + 0.14, 0]}
  cargo:
    sizes: {r: 0.3, rear: 0.3, base: 1.5..1.7, track: 0.48, seat: 0.85}
    parts:
      - {box: [0.8, 0.9, [0.45, 0.95]], without: [top], at: [0, base + 0.15, 0]}
