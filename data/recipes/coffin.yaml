name: coffin
aliases: [casket]
keywords: [funeral, burial, cemetery, sarcophagus, halloween]
description: A long lidded box, widest at the shoulders or straight-sided.
sizes: {l: 1.9..2.15, w: 0.58..0.72, h: 0.32..0.45}
define:
  body:
    - {extrude: [[-0.25*w, -l/2], [0.25*w, -l/2], [w/2, 0.25*l], [0.3*w, l/2], [-0.3*w, l/2], [-w/2, 0.25*l]], depth: [0, h]}
variants:
  tapered:
    weight: 3
    parts:
      - {use: body}
      - {use: body, scale: [1.07, 1.02, 0.12], at: [0, 0, h]}
  rectangular:
    weight: 2
    parts:
      - {box: [w, l, [0, h]], round: 0.03}
      - {ellipsoid: [1.04*w, 1.02*l, 0.3], square: 0.7, at: [0, 0, h]}
      - {tube: [[0.54*w, -0.38*l, h/2], [0.54*w, 0.38*l, h/2]], radius: 0.02, mirror: x}
  open:
    parts:
      - {use: body}
      - {use: body, scale: [0.9, 0.97, 1], at: [0, 0, 0.04], cut: true}
  raised lid:
    parts:
      - {use: body}
      - {box: [0.6*w, 0.85*l, [h, h + 0.1]], taper: [0.6, 0.92]}
