name: palm tree
aliases: [palm]
parent: tree
keywords: [tropical, beach, coconut, fronds, island]
description: A slender bare trunk with a crown of long arching fronds.
sizes: {h: 5..11, r: 0.13..0.22, lean: 0, frond: 2.4..3.6}
define:
  palm:
    - {tube: [[0, 0, 0], [0.65*lean, 0, h/2], [lean, 0, h]], radius: [1.4*r, r, 0.8*r], smooth: true}
    - {parts: [{tube: [[0, 0, 0], [0.5*frond, 0, 0.2*frond], [frond, 0, -0.15*frond]], radius: [0.03*frond, 0.13*frond, 0.01*frond], flatten: [1, 1, 0.1], smooth: true, turn: [0, -55..35, 0], around: 12..16, vary: true}], at: [lean, 0, h]}
variants:
  leaning:
    weight: 2
    sizes: {lean: h*(0.12..0.3)}
    parts:
      - {use: palm}
  upright:
    weight: 2
    parts:
      - {use: palm}
  stout:
    sizes: {h: 2..4, r: 0.25..0.38}
    parts:
      - {use: palm}
  pair:
    sizes: {lean: 0.3*h}
    parts:
      - {use: palm}
      - {use: palm, scale: 0.75, turn: [0, 0, 170]}
