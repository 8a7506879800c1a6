name: bamboo
parent: plant
keywords: [canes, stalks, asian, garden, grove]
description: Tall, straight, jointed canes with a few narrow leaves.
sizes: {h: 1.5..4, r: h*(0.01..0.017)}
define:
  cane:
    - {cylinder: [2*r, 2*r, [0, h]], taper: 0.75}
    - {cylinder: [2.5*r, 2.5*r, 0.5*r], at: [0, 0, 0.15*h], to: [0, 0, 0.85*h], repeat: 4}
  leaves:
    - {ellipsoid: [[0, 0.2*h], 0.03*h, 0.003], turn: [-30..30, -40..15, 0], at: [0, 0, h*(0.5..1)], around: 7, vary: true}
variants:
  clump:
    weight: 2
    parts:
      - {parts: [{use: cane}, {use: leaves}], scale: 0.7..1, turn: [0, 1..8, 0], at: [0.05*h, 0, 0], around: 4, vary: true}
  bare cane:
    sizes: {h: 0.8..2, r: h*(0.018..0.03)}
    parts:
      - {use: cane}
  leafy cane:
    parts:
      - {parts: [{use: cane}, {use: leaves}, {use: leaves}]}
  cut canes:
    sizes: {h: 0.6..1.5, r: 0.025*h}
    parts:
      - {use: cane, scale: [1, 1, 0.55..1], at: [2*r, 0, 0], around: 3|5, vary: true}
