name: motorcycle
aliases: [motorbike]
keywords: [vehicle, two wheels, road, dirt bike, cruiser, biker]
description: Two fat wheels in line, with an engine, tank and saddle between them and a raked fork.
sizes: {base: 0.68..0.76, r: 0.3..0.33, tyre: 0.06..0.08, seat: 0.78..0.84, bars: 1..1.1, rake: 0.32, steer: -20..20}
parts:
  - {ring: r - tyre, radius: 1.15*tyre, turn: [0, 90, 0], at: [0, base, r]}
  - {cylinder: [0.3, 0.3, 0.08], turn: [0, 90, 0], at: [0, base, r]}
  - at: [0, rake - base, 0]
    turn: [0, 0, steer]
    parts:
      - {ring: r - tyre, radius: tyre, turn: [0, 90, 0], at: [0, -rake, r]}
      - {cylinder: [0.28, 0.28, 0.06], turn: [0, 90, 0], at: [0, -rake, r]}
      - {tube: [[0.09, -rake, r], [0.09, 0, bars - 0.05], [0.36, 0.1, bars]], radius: [0.028, 0.028, 0.016], mirror: x}
      - {ellipsoid: [0.2, 0.2, 0.2], at: [0, -0.13, bars - 0.2]}
  - {box: [0.3..0.42, 0.55, [0.18, 0.64]], round: 0.08, at: [0, -0.03, 0]}
  - {ellipsoid: [0.34, 0.62, 0.3], at: [0, -0.12, seat]}
  - {tube: [[0, 0.05, seat - 0.1], [0, 0.42, seat - 0.08], [0, base + 0.2, seat + (-0.05..0.1)]], radius: [0.14, 0.16, 0.08], flatten: [1, 1, 0.6], ends: round}
  - {tube: [[0.12, 0.15, 0.36], [0.12, base, r], [0.12, 0.45, seat - 0.1]], radius: 0.03, mirror: x}
  - {tube: [[0.15, 0.1, 0.22], [0.21, base + 0.15, 0.3..0.55]], radius: [0.03, 0.06]}
variants:
  standard: {weight: 2}
  sport:
    weight: 2
    sizes: {bars: 0.9}
    parts:
      - {ellipsoid: [0.48, 0.75, 0.7], at: [0, -0.14, 0.52]}
      - {ellipsoid: [0.42, 0.6, 0.32], turn: [35, 0, 0], at: [0, -0.55, 0.9]}
  cruiser:
    sizes: {base: 0.8..0.9, seat: 0.7, rake: 0.45..0.55, bars: 1.05..1.25}
    parts: [{tube: [[0, -0.42, 0.85], [0, -0.2, 0.25]], radius: 0.035}]
  dirt:
    sizes: {r: 0.35, tyre: 0.05, seat: 0.92, bars: 1.2}
    parts: [{ellipsoid: [0.16, 0.6, 0.05], at: [0, -base, 0.88]}]
  touring:
    parts:
      - {box: [0.22, 0.52, 0.36], round: 0.07, at: [0.3, base, 0.6], mirror: x}
      - {box: [0.48, 0.38, 0.28], round: 0.08, at: [0, base + 0.15, 1.03]}
      - {ellipsoid: [0.55, 0.14, 0.7], turn: [-22, 0, 0], at: [0, -0.52, 1.05]}
