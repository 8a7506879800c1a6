name: moulding
aliases: [molding, trim, trim moulding]
keywords: [architecture, profile, joinery, ogee, ovolo, cavetto, astragal, torus, scotia, frieze]
description: A long strip with a constant decorative profile and a flat back.
sizes: {l: 0.5..2.4, h: l*(0.04..0.13), d: h*(0.35..0.9)}
define:
  ogee:
    - {extrude: [[0, 0], [0, 1], [-1, 1], [-1, 0.88], [-0.9, 0.7], [-0.65, 0.56], [-0.42, 0.45], [-0.25, 0.28], [-0.18, 0.12], [-0.18, 0]], plane: yz, depth: l, scale: [1, d, h]}
  cove:
    - {extrude: [[0, 0], [0, 1], [-1, 1], [-1, 0.88], [-0.65, 0.8], [-0.38, 0.62], [-0.2, 0.35], [-0.12, 0]], plane: yz, depth: l, scale: [1, d, h]}
  ovolo:
    - {extrude: [[0, 0], [0, 1], [-1, 1], [-1, 0.85], [-0.9, 0.85], [-0.83, 0.55], [-0.62, 0.3], [-0.35, 0.15], [-0.15, 0.12], [-0.15, 0]], plane: yz, depth: l, scale: [1, d, h]}
  stepped:
    - {extrude: [[0, 0], [0, 1], [-1, 1], [-1, 0.72], [-0.65, 0.68], [-0.65, 0.4], [-0.3, 0.34], [-0.3, 0]], plane: yz, depth: l, scale: [1, d, h]}
  bead:
    - {box: [l, [-0.4*d, 0], [0, h]]}
    - {tube: [[-l/2, -0.4*d, h/2], [l/2, -0.4*d, h/2]], radius: 0.3*h, flatten: [1, 2*d/h, 1]}
  skirting:
    - {extrude: [[0, 0], [0, 1], [-0.3, 1], [-0.4, 0.92], [-0.75, 0.85], [-0.7, 0.78], [-1, 0.72], [-1, 0]], plane: yz, depth: l, scale: [1, d, h]}
  dentils:
    - {box: [l, [-0.35*d, 0], [0, h]]}
    - {box: [l, [-d, 0], [0.7*h, h]]}
    - {box: [l/32, [-0.8*d, 0], [0.22*h, 0.7*h]], at: [-0.48*l, 0, 0], to: [0.48*l, 0, 0], repeat: 18}
variants:
  ogee:
    weight: 2
    parts:
      - {use: ogee}
  bead:
    weight: 2
    sizes: {d: h*(0.3..0.55)}
    parts:
      - {use: bead}
  cove:
    parts:
      - {use: cove}
  ovolo:
    parts:
      - {use: ovolo}
  skirting:
    sizes: {d: h*(0.15..0.3)}
    parts:
      - {use: skirting}
  stepped:
    parts:
      - {use: stepped}
  dentil:
    parts:
      - {use: dentils}
  short length:
    sizes: {l: 0.15..0.5, h: l*(0.2..0.45)}
    parts:
      - {one_of: [{use: ogee}, {use: ovolo}, {use: bead}]}
  corner:
    sizes: {l: 0.3..1, h: l*(0.1..0.2)}
    parts:
      - {use: ogee, at: [0, -l/2 + d, 0], around: 2, arc: 90}
