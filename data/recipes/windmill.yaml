name: windmill
parent: building
keywords: [farm, sails, mill, dutch, wind, countryside]
description: A tapering tower with a cap and four broad sails.
sizes: {h: 10..16, r: 3..4, sail: h*(0.6..0.8)}
parts:
  - {ellipsoid: [1.4*r, 1.5*r, 1.3*r], at: [0, 0, h]}
  - {tube: [[0, 0, h + 0.5], [0, -r - 0.6, h + 0.5]], radius: 0.35}
  - turn: [0, 0..90, 0]
    at: [0, -r - 0.4, h + 0.5]
    parts:
      - around: 4
        axis: y
        parts:
          - {box: [0.3, 0.3, [0, sail]]}
          - {box: [[0, 0.2*sail], 0.08, [0.2*sail, sail]]}
variants:
  tower: {weight: 2, parts: [{cylinder: [2*r, 2*r, [0, h]], taper: 0.6}]}
  gallery: {parts: [{cylinder: [2*r, 2*r, [0, h]], taper: 0.6}, {cylinder: [3*r, 3*r, 0.2], at: [0, 0, 0.22*h]}]}
  square: {parts: [{box: [1.8*r, 1.8*r, [0, h]], taper: 0.6}]}
  post mill:
    sizes: {h: 9..12, r: 2.5..3}
    parts:
      - {box: [1.6*r, 1.8*r, [0.3*h, h]]}
      - {tube: [[r, 0, 0], [0, 0, 0.35*h]], radius: 0.3, square: 1, around: 4}
  drum:
    sizes: {h: 6..8, r: 2.6..3.2}
    parts:
      - {revolve: [[r, 0], [0.92*r, h], [r, h], [0, h + 1.1*r]]}
