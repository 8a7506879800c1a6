name: gutter
aliases: [rain gutter, guttering, eavestrough]
keywords: [roof, drainage, rainwater, channel, eaves]
description: A long, open trough for rainwater.
sizes: {l: 0.8..3, w: 0.1..0.15}
define:
  trough:
    - {cylinder: [w, w, l], wall: 0.004, turn: [0, 90, 0]}
    - {box: [2*l, 2*w, [0, w]], cut: true}
variants:
  half round:
    weight: 3
    parts:
      - {use: trough}
  box:
    weight: 2
    parts:
      - {box: [l, 0.75*w, [-0.65*w, 0]], taper: [1, 1.33], without: [top, left, right]}
  with outlet:
    weight: 2
    parts:
      - {use: trough}
      - {cylinder: [0.07, 0.07, [-0.5..-0.14, -0.42*w]], open: true, at: [0.35*l, 0, 0]}
  corner:
    sizes: {l: 0.3..0.8}
    parts:
      - {use: trough, at: [l/2 - w/3, 0, 0]}
      - {use: trough, turn: [0, 0, 90], at: [0, l/2 - w/3, 0]}
  ogee:
    parts:
      - {extrude: [[0.5, 0.75], [0.5, 0], [-0.15, 0], [-0.2, 0.25], [-0.5, 0.5], [-0.5, 0.75], [-0.46, 0.75], [-0.46, 0.52], [-0.16, 0.27], [-0.12, 0.04], [0.46, 0.04], [0.46, 0.75]], plane: yz, depth: l, scale: [1, w, w]}
