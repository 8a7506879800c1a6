name: house
aliases: [dwelling]
parent: building
keywords: [home, residence, bungalow, villa, suburb, architecture]
description: One or two storeys under a pitched roof, with a chimney, porch or wing.
sizes: {w: 8..14, d: 6..9, h: 2.8|3.2|5.6, rise: d*(0.25..0.5), eave: 0.3..0.6}
define:
  gabled:
    - {box: [w, d, [0, h]]}
    - {extrude: [[-d/2 - eave, h], [d/2 + eave, h], [0, h + rise]], plane: yz, depth: w + eave}
parts:
  - {box: [0.7, 0.8, [h, h + rise + 0.6]], at: [w*(-0.35..0.35), 0.12*d, 0], chance: 0.7}
variants:
  gable: {weight: 2, parts: [{use: gabled}]}
  hipped:
    parts:
      - {box: [w, d, [0, h]]}
      - {box: [w + 2*eave, d + 2*eave, [h, h + rise]], taper: [0.1..0.45, 0.02]}
  cross wing:
    weight: 2
    parts:
      - {use: gabled}
      - {use: gabled, scale: [0.6, 0.7, 0.9], turn: [0, 0, 90], at: [w/2 - 0.35*d, -0.3*w, 0]}
  porch:
    parts:
      - {use: gabled}
      - {box: [0.8*w, [-2.3, 0], 0.2], turn: [10, 0, 0], at: [0, -d/2, 2.8]}
      - {box: [0.2, 0.2, [0, 2.4]], at: [-0.38*w, -d/2 - 2.1, 0], to: [0.38*w, -d/2 - 2.1, 0], repeat: 4}
  garage:
    parts:
      - {use: gabled}
      - {box: [[w/2, w/2 + (3..6)], 0.8*d, [0, 2.6]]}
  townhouse:
    sizes: {w: 5..6.5, d: 8..11, h: 6..9, rise: 2.5..3.5}
    parts:
      - {use: gabled}
      - {box: [2.2, 1.4, [0, 2.8]], at: [0.2*w, -d/2, 0], corner: 0.4}
  dormers:
    sizes: {h: 3, rise: 0.5*d}
    parts:
      - {use: gabled}
      - {use: gabled, scale: [0.2, 0.18, 0.35], turn: [0, 0, 90], at: [0.25*w, -0.28*d, h + 0.3], mirror: x}
