name: birdbath
keywords: [garden, birds, basin, ornament, pedestal]
description: A shallow dish on a pedestal.
sizes: {r: 0.2..0.33, h: 0.55..0.85, square: 0}
parts:
  - {revolve: [[0, h - 0.1], [0.65*r, h - 0.08], [r, h]], wall: 0.022, smooth: true, square: square}
variants:
  baluster:
    weight: 2
    parts:
      - {revolve: [[0.62*r, 0], [0.6*r, 0.06*h], [0.2*r, 0.16*h], [0.33*r, 0.35*h], [0.17*r, 0.72*h], [0.35*r, h - 0.09]], smooth: true}
  column:
    parts:
      - {revolve: [[0.6*r, 0], [0.6*r, 0.05], [0.3*r, 0.08], [0.22*r, h - 0.09]]}
  square:
    sizes: {square: 1}
    parts:
      - {box: [0.8*r, 0.8*r, [0, h - 0.09]], taper: 0.6}
      - {box: [1.2*r, 1.2*r, [0, 0.06]]}
  iron stand:
    parts:
      - {tube: [[0, 0, h - 0.09], [0, 0, 0.25*h], [0.8*r, 0, 0]], radius: 0.014, around: 3}
