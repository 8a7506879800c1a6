name: tape dispenser
keywords: [stationery, office, desk, sticky tape, cutter]
description: A weighted cradle with a roll of tape at one end and a cutter at the other.
sizes: {l: 0.13..0.18, w: 0.05..0.065, h: 0.045..0.06}
variants:
  desk:
    weight: 2
    parts:
      - {extrude: [[0, 0], [l, 0], [l, 0.7*h], [0.85*l, h], [0.55*l, h], [0.35*l, 0.5*h], [0.2*l, 0.55*h], [0.1*l, 1.1*h], [0.02*l, 1.1*h]], plane: xz, depth: w}
      - {cylinder: [0.062, 0.062, 0.02], wall: 0.017, turn: [90, 0, 0], at: [0.7*l, 0, h]}
  hand held:
    parts:
      - {cylinder: [0.06, 0.06, 0.023], wall: 0.017, turn: [90, 0, 0], at: [0, 0, 0.03]}
      - {extrude: [[0, 0], [-0.06, 0], [-0.062, 0.04], [-0.052, 0.04], [-0.04, 0.018], [-0.02, 0.016]], plane: xz, depth: 0.023}
  packing gun:
    parts:
      - {cylinder: [0.115, 0.115, 0.05], wall: 0.02, turn: [90, 0, 0], at: [0.04, 0, 0.07]}
      - {box: [[-0.09, 0.04], 0.06, [-0.02, 0.025]]}
      - {box: [0.004, 0.055, [0, 0.08]], turn: [0, -20, 0], at: [-0.085, 0, 0]}
      - {tube: [[0, 0, 0], [0.05, 0, -0.13]], radius: 0.017}
