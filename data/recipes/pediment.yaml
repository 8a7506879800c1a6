name: pediment
keywords: [architecture, classical, gable, door head, facade, temple]
description: A low triangular or curved gable framed by mouldings.
sizes: {w: 1..4, h: w*(0.17..0.28), d: w*(0.06..0.12), t: 0.04*w}
define:
  gable:
    - {extrude: [[-w/2, t], [w/2, t], [0, h]], plane: xz, depth: [-0.45*d, 0]}
    - {extrude: [[0.52*w, t], [0.52*w, 1.6*t], [0, h + t], [0, h - 0.2*t], [0.43*w, t]], plane: xz, depth: [-d, 0], mirror: x}
parts:
  - {box: [1.04*w, [-d, 0], [0, t]]}
variants:
  triangular:
    weight: 3
    parts:
      - {use: gable}
  segmental:
    parts:
      - {cylinder: [w, 2*h, [0, d]], turn: [90, 0, 0]}
      - {cylinder: [w - 2*t, 2*h - 2*t, [d/2, 2*d]], turn: [90, 0, 0], cut: true}
      - {box: [2*w, w, [-w, 0]], cut: true}
      - {box: [1.04*w, [-d, 0], [0, t]]}
  broken:
    parts:
      - {use: gable}
      - {cylinder: [0.26*w, 0.26*w, w], turn: [90, 0, 0], at: [0, 0, h + 0.2*t], cut: true}
      - {ellipsoid: [0.07*w, 0.5*d, [0.4*h, 1.1*h]], at: [0, -0.3*d, 0]}
  on a frieze:
    parts:
      - {use: gable}
      - {box: [0.94*w, [-0.6*d, 0], [-3*t, 0]]}
