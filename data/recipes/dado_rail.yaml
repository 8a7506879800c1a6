name: dado rail
aliases: [chair rail]
parent: moulding
keywords: [wall, trim, picture rail, joinery, panelling]
description: A long, narrow wall moulding that is thickest near its middle.
sizes: {l: 0.6..2.4, h: 0.045..0.1, d: h*(0.28..0.45)}
define:
  ogee:
    - {extrude: [[0, 0], [0, 1], [-1, 1], [-1, 0.88], [-0.9, 0.7], [-0.65, 0.56], [-0.42, 0.45], [-0.25, 0.28], [-0.18, 0.12], [-0.18, 0]], plane: yz, depth: l, scale: [1, d, h]}
  bead:
    - {box: [l, [-0.4*d, 0], [0, h]]}
    - {tube: [[-l/2, -0.4*d, h/2], [l/2, -0.4*d, h/2]], radius: 0.3*h, flatten: [1, 2*d/h, 1]}
variants:
  beaded:
    weight: 2
    parts:
      - {use: bead}
  double ogee:
    parts:
      - {use: ogee, scale: [1, 1, 0.5], mirror: z}
  nosed:
    parts:
      - {use: ogee}
      - {tube: [[-l/2, -0.7*d, 0.9*h], [l/2, -0.7*d, 0.9*h]], radius: 0.5*d}
  reeded:
    parts:
      - {box: [l, [-0.6*d, 0], h]}
      - {tube: [[-l/2, -0.6*d, 0], [l/2, -0.6*d, 0]], radius: h/7, at: [0, 0, -h/3], to: [0, 0, h/3], repeat: 3}
