name: cottage
parent: house
keywords: [home, rural, thatch, countryside, village]
description: A small, low house under a steep roof with a chimney.
sizes: {w: 7..10, d: 5..6.5, h: 2.4..3, rise: d*(0.45..0.65), eave: 0.3..0.6}
define:
  gabled:
    - {box: [w, d, [0, h]]}
    - {extrude: [[-d/2 - eave, h], [d/2 + eave, h], [0, h + rise]], plane: yz, depth: w + eave}
parts:
  - {box: [0.7, 0.8, [h, h + rise + 0.6]], at: [w*(-0.35..0.35), 0.12*d, 0], chance: 0.7}
variants:
  gable: {weight: 2, parts: [{use: gabled}]}
  cross wing:
    weight: 2
    parts:
      - {use: gabled}
      - {use: gabled, scale: [0.6, 0.7, 0.9], turn: [0, 0, 90], at: [w/2 - 0.35*d, -0.3*w, 0]}
  hipped:
    parts:
      - {box: [w, d, [0, h]]}
      - {box: [w + 2*eave, d + 2*eave, [h, h + rise]], taper: [0.1..0.45, 0.02]}
  porch:
    parts:
      - {use: gabled}
      - {box: [0.8*w, [-2.3, 0], 0.2], turn: [10, 0, 0], at: [0, -d/2, 2.8]}
      - {box: [0.2, 0.2, [0, 2.4]], at: [-0.38*w, -d/2 - 2.1, 0], to: [0.38*w, -d/2 - 2.1, 0], repeat: 4}
