name: bracket
keywords: [hardware, support, mount, brace, shelf bracket, fixing]
description: Plates with fixing holes, bent into an L, U or Z and often braced.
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
  channel:
    parts: [{use: foot, at: [0, a/2, 0]}, {use: foot, sizes: {a: 0.8*b}, turn: [-90, 0, 0], at: [0, a/2, 0], mirror: y}]
  offset:
    parts: [{use: angle}, {use: foot, turn: [0, 0, 180], at: [0, 0, b - t]}]
  saddle: {parts: [{ring: 0.4*a, radius: t/2, sweep: 180, scale: [1, 1, 0.5*w/t], turn: [90, 0, 90]}, {use: foot, sizes: {a: 0.5*a, w: 0.5*w, holes: 1}, at: [0, -0.4*a, 0], mirror: y}]}
  corbel: {sizes: {a: 0.12..0.3}, parts: [{extrude: [[0, 0], [-a, 0], [-a, -0.15*b], [-0.55*a, -0.28*b], [-0.27*a, -0.55*b], [-0.15*a, -b], [0, -b]], plane: yz, depth: a*(0.15..0.35)}]}
