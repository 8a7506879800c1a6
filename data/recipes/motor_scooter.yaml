name: motor scooter
parent: scooter
keywords: [vehicle, two wheels, vespa, city, step-through, moped]
description: A small-wheeled motorbike with a leg shield, a footboard and a padded seat.
sizes: {base: 1.2..1.4, r: 0.21..0.25, h: 1.05..1.15, bar: 0.33, deck: 0.42, stem: 0.05, tyre: 0.12}
define:
  bodywork:
    - {ellipsoid: [0.48, 0.24, 0.85], square: 0.5, turn: [-12, 0, 0], at: [0, 0.25, 0.6]}
    - {ellipsoid: [0.24, 0.52, 0.24], at: [0, 0, 2*r]}
    - {ellipsoid: [0.45, 0.95, 0.5], square: 0.3, at: [0, base - 0.12, 0.5]}
    - {box: [0.32, 0.72, 0.14], round: 0.06, at: [0, base - 0.2, 0.77]}
parts:
  - {cylinder: [2*r, 2*r, tyre], turn: [0, 90, 0], at: [0, 0, r], to: [0, base, r], repeat: 2}
  - {box: [deck, [r + 0.08, base - 0.8*r], [0.6*r, 1.1*r]], corner: 0.03}
  - {tube: [[0, 0, r], [0, 0.18*h, h]], radius: stem}
  - {tube: [[0, 0.45*r, 2.5*r], [0, r + 0.12, 0.8*r]], radius: 1.2*stem}
  - {tube: [[-bar, 0.18*h, h], [bar, 0.18*h, h]], radius: 0.016}
variants:
  motor:
    weight: 2
    sizes: {base: 1.2..1.4, r: 0.21..0.25, h: 1.05..1.15, bar: 0.33, deck: 0.42, stem: 0.05, tyre: 0.12}
    parts:
      - {ellipsoid: [0.5, 0.24, 0.85], square: 0.5, turn: [-12, 0, 0], at: [0, 0.25, 0.6]}
      - {ellipsoid: [0.24, 0.52, 0.24], at: [0, 0, 2*r]}
      - {ellipsoid: [0.5, 0.95, 0.52], square: 0.3, at: [0, base - 0.12, 0.48]}
      - {box: [0.32, 0.72, 0.14], round: 0.06, at: [0, base - 0.2, 0.76]}
      - {ellipsoid: [0.3, 0.2, 0.15], at: [0, 0.18*h, h]}
  with top box:
    parts:
      - {use: bodywork}
      - {box: [0.42, 0.4, 0.32], round: 0.08, at: [0, base + 0.25, 0.95]}
  with screen:
    sizes: {base: 1.45..1.55}
    parts:
      - {use: bodywork}
      - {ellipsoid: [0.45, 0.05, 0.6], turn: [-20, 0, 0], at: [0, 0.22, h + 0.1]}
