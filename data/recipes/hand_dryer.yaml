name: hand dryer
keywords: [restroom, bathroom, wall, blower, appliance]
description: A wall-mounted blower with a nozzle or a slot for the hands.
sizes: {w: 0.24..0.32, h: 0.2..0.3, d: 0.15..0.2}
variants:
  with nozzle:
    weight: 2
    parts:
      - {box: [w, [-d, 0], [0, h]], round: 0.04}
      - {tube: [[0.2*w, 0.02 - d, 0.5*h], [0.2*w, -d - 0.04, 0.45*h], [0.2*w, -d - 0.05, 0.25*h]], radius: 0.04}
      - {cylinder: [0.055, 0.055, 0.04], turn: [90, 0, 0], at: [-0.25*w, -d, 0.55*h]}
  domed:
    weight: 2
    parts:
      - {ellipsoid: [w, 2*d, [0, 1.1*h]], square: 0.6}
      - {box: [1, [0, 1], 1], cut: true}
      - {cylinder: [0.07, 0.05, [-0.02, 0.06]], at: [0, -0.55*d, 0]}
  hands in:
    parts:
      - {box: [0.3, [-0.24, 0], [0, 0.66]], round: 0.05}
      - {box: [0.4, [-0.18, -0.08], [0.36, 0.8]], round: 0.04, cut: true}
      - {box: [0.4, [-0.3, -0.1], [0.58, 0.8]], cut: true}
  slim:
    parts:
      - {extrude: [[-0.12, 0.39], [0.12, 0.39], [0.12, 0.08], [0, 0], [-0.12, 0.08]], plane: xz, depth: [-0.1, 0]}
