name: pilaster
parent: pillar
keywords: [architecture, classical, wall, facade, trim]
description: A flat, shallow column that stands against a wall, with a base and a capital.
sizes: {h: 2..4, w: h*(0.08..0.14), d: w*(0.2..0.4)}
parts:
  - {box: [w, [-d, 0], [0, h]]}
  - {box: [1.25*w, [-1.4*d, 0], [0, w*(0.4..1)]]}
  - {box: [w, [-d, 0], [h - 0.4*w, h]], taper: [1.4, 1.7]}
variants:
  plain: {weight: 2}
  fluted:
    weight: 2
    parts:
      - {tube: [[0, -d, 1.2*w], [0, -d, h - 0.7*w]], radius: 0.07*w, at: [-0.35*w, 0, 0], to: [0.35*w, 0, 0], repeat: 5, cut: true}
  panelled:
    parts:
      - {box: [0.65*w, [-2*d, -0.6*d], [1.3*w, h - w]], cut: true}
  scrolled:
    parts:
      - {cylinder: [0.45*w, 0.45*w, 1.4*d], turn: [90, 0, 0], at: [0.6*w, -0.7*d, h - 0.3*w], mirror: x}
