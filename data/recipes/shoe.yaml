name: shoe
keywords: [footwear, clothing, foot, loafer, oxford, brogue, clog]
description: A foot-shaped upper on a sole, low at the toe and open at the ankle.
sizes:
  l: 0.25..0.31
  w: l*(0.33..0.39)
  sole: 0.012..0.03
  collar: 0.06..0.085
define:
  sole:
    - {extrude: [[0, -l/2], [0.4*w, -0.4*l], [w/2, -0.18*l], [0.38*w, 0.12*l], [0.38*w, 0.38*l], [0, l/2], [-0.38*w, 0.38*l], [-0.33*w, 0.1*l], [-w/2, -0.2*l], [-0.38*w, -0.42*l]], depth: [-sole, 0], smooth: true}
  upper:
    - {revolve: [[1, 0], [0.9, 0.5], [0.55, 0.88], [0, 1]], smooth: true, square: 0.15, scale: [0.47*w, 0.36*l, 0.048], at: [0, -0.13*l, 0]}
    - {tube: [[0, -0.25*l, 0.018], [0, 0.1*l, 0.05]], radius: [0.2*w, 0.36*w]}
    - {cylinder: [0.76*w, [0, 0.48*l], [0, collar]], taper: [0.92, 0.88], square: 0.15}
    - {cylinder: [0.6*w, [0.06*l, 0.43*l], [0.006, 1]], cut: true}
variants:
  trainer:
    weight: 3
    parts: [{use: sole}, {use: upper}]
  dress:
    weight: 2
    sizes: {sole: 0.007, collar: 0.055..0.065, w: l*(0.3..0.34)}
    parts: [{use: sole}, {use: upper}, {cylinder: [0.72*w, [0.2*l, 0.49*l], [-0.028, 0]], square: 0.4}]
  boot:
    weight: 2
    sizes: {collar: 0.13..0.36}
    parts: [{use: sole}, {use: upper}]
  high heel:
    sizes: {l: 0.21..0.24, heel: 0.06..0.11}
    parts:
      - {tube: [[0, -l/2, 0.012], [0, -0.2*l, 0.014], [0, 0.12*l, 0.7*heel], [0, 0.42*l, heel + 0.01]], radius: [0.15*w, w/2, 0.34*w, 0.36*w], flatten: [1, 0.2, 0.2], smooth: true}
      - {ellipsoid: [0.9*w, [-0.52*l, -0.08*l], [0.004, 0.048]]}
      - {cylinder: [0.72*w, [0.14*l, l/2], [heel, heel + 0.055]], wall: 0.003}
      - {cylinder: [0.01, 0.01, [0, heel + 0.005]], taper: 3.5, at: [0, 0.4*l, 0]}
  sandal:
    parts:
      - {use: sole}
      - {ring: 0.45*w, radius: 0.003, sweep: 180, scale: [1, 1.1, 5..10], turn: [90, 0, 0], at: [0, -0.15*l, 0]}
  pair:
    parts: [{parts: [{use: sole}, {use: upper}], turn: [0, 0, 0..8], at: [0.6*w, 0, 0], mirror: x}]
