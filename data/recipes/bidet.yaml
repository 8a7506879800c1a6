name: bidet
keywords: [fixture, bathroom, plumbing, washing, ceramic, toilet]
description: A low, oval basin with a tap and no seat or cistern.
sizes: {w: 0.35..0.39, l: 0.5..0.58, h: 0.39..0.42, square: 0.2..0.5, foot: 0.6, low: 0}
parts:
  - {revolve: [[0.5*foot, low], [0.47*foot, low + 0.25*(h - low)], [0.47, 0.8*h], [0.5, h]], smooth: true, square: square, scale: [w, l, 1]}
  - {box: [foot*w, [0, l/2], [low, h]], taper: [0.95/foot, 1], corner: 0.03}
  - {ellipsoid: [0.8*w, 0.7*l, 0.28], square: 0.8*square, at: [0, -0.08*l, h], cut: true}
  - {tube: [[0, 0, 0], [0, 0, 0.09], [0, -0.09, 0.07]], radius: [0.022, 0.02, 0.012], at: [0, 0.38*l, h]}
variants:
  pedestal:
    weight: 2
  skirted:
    weight: 2
    sizes: {foot: 0.85..0.95}
  wall hung:
    sizes: {low: 0.14, foot: 0.7}
  square:
    sizes: {square: 0.85, foot: 0.9, low: 0|0.12}
