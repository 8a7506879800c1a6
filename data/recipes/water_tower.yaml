name: water tower
parent: tower
keywords: [tank, water supply, legs, town, rooftop]
description: A large tank raised on legs or a stem.
sizes: {r: 2..5, h: r*(2.5..4.5)}
define:
  legs:
    - {tube: [[1.15*r, 0, 0], [0.85*r, 0, h]], radius: 0.06*r, around: 4}
    - {tube: [[1.15*r, 0, 0], [0, r, h/2], [r, 0, h/2], [0, 0.85*r, h]], radius: 0.025*r, around: 4}
    - {cylinder: [0.22*r, 0.22*r, [0, h]]}
variants:
  on legs:
    weight: 2
    parts:
      - {use: legs}
      - {revolve: [[0, h - 0.5*r], [r, h], [r, h + 1.2*r], [1.08*r, h + 1.2*r], [0, h + 1.8*r]]}
  rooftop:
    weight: 2
    sizes: {r: 1.6..2.4, h: r*(1..1.8)}
    parts:
      - {use: legs}
      - {revolve: [[r, h], [0.95*r, h + 2*r], [1.08*r, h + 2*r], [0, h + 2.7*r]]}
  spheroid:
    parts:
      - {revolve: [[0.5*r, 0], [0.22*r, 0.3*h], [0.22*r, 0.9*h], [0.5*r, h]]}
      - {ellipsoid: [2*r, 2*r, [0.95*h, h + 1.5*r]]}
  mushroom:
    parts:
      - {revolve: [[0.3*r, 0], [0.3*r, h], [1.4*r, h + 0.8*r], [1.4*r, h + r], [0, h + 1.25*r]]}
