name: angle bracket
aliases: [l bracket, corner brace]
parent: bracket
keywords: [hardware, support, fixing, shelf, right angle]
description: Two plates with fixing holes that meet at a right angle.
sizes: {a: 0.04..0.08, b: a*(0.8..1.4), w: a*(0.4..1), t: a*(0.04..0.1), hole: 0.007, holes: 1|2}
define:
  foot:
    - {box: [w, [-a, 0], [0, t]]}
    - {cylinder: [hole, hole, 4*t], at: [0, -0.4*a, 0], to: [0, -0.82*a, 0], repeat: holes, cut: true}
  angle:
    - {use: foot}
    - {use: foot, sizes: {a: b}, turn: [-90, 0, 0]}
variants:
  angle: {weight: 3, parts: [{use: angle}]}
  gusseted:
    weight: 2
    sizes: {w: a*(0.7..1.1)}
    parts: [{use: angle}, {extrude: [[0, 0], [-0.9*a, t], [0, 0.9*b]], plane: yz, depth: t, at: [(w - t)/2, 0, 0], mirror: x}]
  shelf:
    sizes: {a: 0.15..0.25, w: 0.025..0.035, t: 0.005}
    parts: [{use: angle}, {tube: [[0, -0.72*a, t], [0, 0, 0.72*b]], radius: 0.005, square: 1}]
  narrow: {sizes: {w: 0.015..0.02, b: a, t: 0.002, holes: 2}, parts: [{use: angle}]}
  wide: {sizes: {w: a*(1.2..1.8)}, parts: [{use: angle}]}
