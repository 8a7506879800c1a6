name: architrave
aliases: [door casing, door surround]
parent: moulding
keywords: [trim, doorway, window casing, joinery, frame]
description: A flat, stepped moulding that borders a door or window.
sizes: {w: 0.75..1.2, h: 2..2.2, b: 0.07..0.14, t: 0.02..0.035}
define:
  surround:
    - {box: [[w/2, w/2 + b], [-0.6*t, 0], [0, h + b]], mirror: x}
    - {box: [w, [-0.6*t, 0], [h, h + b]]}
    - {box: [[w/2 + 0.65*b, w/2 + b], [-t, 0], [0, h + b]], mirror: x}
    - {box: [w + 2*b, [-t, 0], [h + 0.65*b, h + b]]}
variants:
  mitred:
    weight: 2
    parts:
      - {use: surround}
  single length:
    weight: 2
    parts:
      - {extrude: [[0, 0], [0, b], [-t, b], [-t, 0.75*b], [-0.6*t, 0.6*b], [-0.6*t, 0.2*b], [-0.3*t, 0]], plane: yz, depth: 0.6..2.1}
  corner blocks:
    parts:
      - {use: surround}
      - {box: [1.25*b, [-1.5*t, 0], 1.3*b], at: [w/2 + b/2, 0, 0.65*b], to: [w/2 + b/2, 0, h + b/2], repeat: 2, mirror: x}
  with cornice:
    parts:
      - {use: surround}
      - {box: [w + 2*b, [-0.06, 0], [h + b, h + 2.3*b]], taper: [1.15, 2]}
