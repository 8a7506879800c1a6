name: dentil moulding
aliases: [dentil molding, dentil]
parent: moulding
keywords: [cornice, trim, classical, blocks, architecture]
description: A long strip with a row of small tooth-like blocks under a ledge.
sizes: {l: 0.5..1.8, h: l*(0.06..0.13), d: h*(0.35..0.7)}
define:
  ogee:
    - {extrude: [[0, 0], [0, 1], [-1, 1], [-1, 0.88], [-0.9, 0.7], [-0.65, 0.56], [-0.42, 0.45], [-0.25, 0.28], [-0.18, 0.12], [-0.18, 0]], plane: yz, depth: l, scale: [1, d, h]}
  dentils:
    - {box: [l, [-0.35*d, 0], [0, h]]}
    - {box: [l, [-d, 0], [0.7*h, h]]}
    - {box: [l/32, [-0.8*d, 0], [0.22*h, 0.7*h]], at: [-0.48*l, 0, 0], to: [0.48*l, 0, 0], repeat: 18}
variants:
  plain:
    weight: 2
    parts:
      - {use: dentils}
  crowned:
    parts:
      - {use: dentils}
      - {use: ogee, scale: [1, 1.8, 0.7], at: [0, 0, 0.8*h]}
  wide teeth:
    sizes: {h: l*(0.12..0.2)}
    parts:
      - {box: [l, [-d, 0], [0.7*h, h]]}
      - {box: [l, [-0.3*d, 0], [0, h]]}
      - {box: [l/12, [-0.85*d, 0], [0.15*h, 0.7*h]], at: [-0.45*l, 0, 0], to: [0.45*l, 0, 0], repeat: 7}
