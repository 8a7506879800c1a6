name: signpost
aliases: [fingerpost, direction sign]
parent: sign
keywords: [arrows, crossroads, wayfinding, trail, street]
description: A post with arms that point in different directions.
sizes: {h: 1.8..2.8, l: 0.6..1, b: 0.13..0.22, d: 0.07..0.11}
define:
  arm:
    - {extrude: [[-0.1, -b/2], [l - b/2, -b/2], [l, 0], [l - b/2, b/2], [-0.1, b/2]], plane: xz, depth: 0.03}
parts:
  - {cylinder: [d, d, [0, h]], square: 0|1}
variants:
  stacked arms:
    weight: 2
    parts:
      - {use: arm, turn: [0, 0, 0..360], at: [0, 0, h - b], step: [0, 0, -1.2*b], repeat: 2|3|4, vary: true}
  rustic:
    weight: 2
    sizes: {h: 1.4..2}
    parts:
      - {parts: [{use: arm, at: [-0.35*l, 0, 0]}], turn: [0, -12..12, 180*i], at: [0, -d/2, h - b], step: [0, 0, -1.4*b], repeat: 2|3, vary: true}
  crossroads:
    parts:
      - {use: arm, at: [0, 0, h - 1.5*b], around: 3|4}
      - {ellipsoid: [1.6*d, 1.6*d, 1.6*d], at: [0, 0, h]}
  single arm:
    parts:
      - {use: arm, at: [0, 0, h - b]}
