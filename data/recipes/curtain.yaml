name: curtain
aliases: [curtains, drapes, drapery]
keywords: [soft furnishing, window, fabric, cloth, valance, pelmet]
description: A tall, thin sheet of cloth that hangs in upright folds, often from a rod.
sizes:
  w: 1.2..2.8
  h: 1.5..2.6
  fold: 0.04..0.09
define:
  pleats:  # Four folds, from x = 0 to 1.
    - extrude: [[0, 0], [0.06, fold], [0.19, -fold], [0.31, 0.7*fold], [0.44, -fold], [0.56, fold], [0.69, -0.6*fold], [0.81, fold], [0.94, -fold], [1, 0],
        [0.94, -1.1*fold], [0.81, 0.9*fold], [0.69, -0.7*fold], [0.56, 0.9*fold], [0.44, -1.1*fold], [0.31, 0.6*fold], [0.19, -1.1*fold], [0.06, 0.9*fold]]
      depth: [0, 1]
      taper: [gather, 1]
  panel:
    - {use: pleats, sizes: {gather: 1}, scale: [wide/2, 1, h], step: [wide/2, 0, 0], repeat: 2}
  rod:
    - {tube: [[-w/2 - 0.1, 0, h + 0.02], [w/2 + 0.1, 0, h + 0.02]], radius: 0.015}
    - {ellipsoid: [0.07, 0.06, 0.06], at: [w/2 + 0.12, 0, h + 0.02], mirror: x}
  tied:
    - {use: pleats, sizes: {gather: 3}, scale: [-0.15*w, 1, 0.62*h], at: [w/2, 0, 0.38*h]}
    - {use: pleats, sizes: {gather: 0.7}, scale: [-0.21*w, 1, 0.38*h], at: [w/2, 0, 0]}
  valance:
    - {parts: [{use: panel, sizes: {wide: w/2, h: 0.2..0.4}, scale: [1, 1, -1]}], at: [0, -0.06, h + 0.04], mirror: x}
variants:
  drawn:
    weight: 3
    parts: [{use: panel, sizes: {wide: w/2}, mirror: x}, {use: rod, chance: 0.7}]
  parted:
    weight: 3
    sizes: {wide: w*(0.2..0.42)}
    parts:
      - {use: panel, at: [w/2 - wide, 0, 0], mirror: x}
      - {use: rod}
      - {use: valance, chance: 0.25}
  single:
    weight: 3
    sizes: {w: 0.5..1.4}
    parts: [{use: panel, sizes: {wide: w}, at: [-w/2, 0, 0]}, {use: rod, chance: 0.4}]
  tied back:
    weight: 2
    parts: [{use: tied, mirror: x}, {use: rod}, {use: valance, chance: 0.4}]
  gathered:
    weight: 2
    sizes: {w: 0.3..0.65, fold: 0.02..0.07}
    parts:
      - one_of:
          - {use: panel, sizes: {wide: w}}
          - {use: tied, sizes: {w: 2.2*w}}
  with pelmet:
    parts:
      - {use: panel, sizes: {wide: w*(0.35..0.5)}, scale: [-1, 1, 1], at: [w/2, 0, 0], mirror: x}
      - {box: [w + 0.06, 0.18, [h - 0.15, h + 0.05]], without: [bottom, back]}
  wide:
    sizes: {w: 2.6..4.5}
    parts:
      - {use: panel, sizes: {wide: w/3}, at: [-w/2, 0, 0], step: [w/3, 0, 0], repeat: 3}
      - {use: rod, chance: 0.6}
