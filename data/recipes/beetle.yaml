name: beetle
keywords: [insect, bug, animal, ladybird, scarab, cockroach]
description: A domed oval shell behind a small head, on six legs.
sizes: {size: 0.012..0.04, w: 0.48..0.58, dome: 0.3..0.38, leg: 0.4..0.52, feeler: 0.2}
define:
  legs:
    - {tube: [[0, 0, 0], [0.35*leg, 0, 0.05], [0.7*leg, 0, -0.12], [leg, 0, -0.25]], radius: [0.03, 0.015], turn: [0, 0, (i - 1)*45 + (-8..8)], at: [0.1, -0.18, -0.05], to: [0.12, 0.08, -0.05], repeat: 3, mirror: x, vary: true}
    - {tube: [[0.04, -0.48, 0.02], [0.12, -0.6, 0.1], [0.22, -0.5 - feeler, 0.08]], radius: 0.012, mirror: x}
  body:
    - {ellipsoid: [w, 0.72, dome], at: [0, 0.15, 0]}
    - {ellipsoid: [0.75*w, 0.28, 0.7*dome], at: [0, -0.25, 0]}
    - {ellipsoid: [0.2, 0.2, 0.14], at: [0, -0.42, -0.02]}
    - {use: legs}
parts:
  - {use: body, scale: size}
variants:
  ground beetle: {weight: 2}
  ladybird: {sizes: {size: 0.006..0.009, w: 0.72, dome: 0.5, leg: 0.32, feeler: 0.12}}
  stag:
    sizes: {size: 0.035..0.06}
    parts:
      - {tube: [[0.06, -0.48, 0], [0.16, -0.68, 0.03], [0.04, -0.88, 0.03]], radius: [0.035, 0.012], smooth: true, scale: size, mirror: x}
  horned:
    sizes: {size: 0.035..0.06}
    parts:
      - {tube: [[0, -0.45, 0], [0, -0.7, 0.12], [0, -0.7, 0.4]], radius: [0.05, 0.015], smooth: true, scale: size}
  flat: {sizes: {w: 0.4, dome: 0.16, feeler: 0.55}}
