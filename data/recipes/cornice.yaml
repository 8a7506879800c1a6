name: cornice
aliases: [crown moulding, crown molding, coving]
parent: moulding
keywords: [ceiling, trim, architecture, plaster, cove, cyma]
description: A long moulding that spreads outwards towards its top, where a wall meets a ceiling.
sizes: {l: 0.8..2.4, h: l*(0.05..0.15), d: h*(0.65..1)}
define:
  ogee:
    - {extrude: [[0, 0], [0, 1], [-1, 1], [-1, 0.88], [-0.9, 0.7], [-0.65, 0.56], [-0.42, 0.45], [-0.25, 0.28], [-0.18, 0.12], [-0.18, 0]], plane: yz, depth: l, scale: [1, d, h]}
  cove:
    - {extrude: [[0, 0], [0, 1], [-1, 1], [-1, 0.88], [-0.65, 0.8], [-0.38, 0.62], [-0.2, 0.35], [-0.12, 0]], plane: yz, depth: l, scale: [1, d, h]}
  ovolo:
    - {extrude: [[0, 0], [0, 1], [-1, 1], [-1, 0.85], [-0.9, 0.85], [-0.83, 0.55], [-0.62, 0.3], [-0.35, 0.15], [-0.15, 0.12], [-0.15, 0]], plane: yz, depth: l, scale: [1, d, h]}
  stepped:
    - {extrude: [[0, 0], [0, 1], [-1, 1], [-1, 0.72], [-0.65, 0.68], [-0.65, 0.4], [-0.3, 0.34], [-0.3, 0]], plane: yz, depth: l, scale: [1, d, h]}
  dentils:
    - {box: [l, [-0.35*d, 0], [0, h]]}
    - {box: [l, [-d, 0], [0.7*h, h]]}
    - {box: [l/32, [-0.8*d, 0], [0.22*h, 0.7*h]], at: [-0.48*l, 0, 0], to: [0.48*l, 0, 0], repeat: 18}
variants:
  ogee:
    weight: 3
    parts:
      - {use: ogee}
  cove:
    weight: 2
    parts:
      - {use: cove}
  built up:
    weight: 2
    parts:
      - {use: ogee, scale: [1, 1, 0.55], at: [0, 0, 0.45*h]}
      - {use: ovolo, scale: [1, 0.35, 0.5]}
  with dentils:
    parts:
      - {use: dentils, scale: [1, 0.55, 0.6]}
      - {use: cove, scale: [1, 1.2, 0.5], at: [0, 0, 0.5*h]}
  stepped:
    parts:
      - {use: stepped}
  corner:
    sizes: {l: 0.4..1, h: l*(0.12..0.2)}
    parts:
      - {use: ogee, at: [0, -l/2 + 0.3*d, 0], around: 2, arc: 90}
