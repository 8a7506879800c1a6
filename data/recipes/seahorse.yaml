name: seahorse
parent: fish
keywords: [animal, sea, aquarium, reef]
description: An upright, pot-bellied body with a bent head, a tubular snout and a curled tail.
sizes: {belly: 0.13..0.18, nod: 10..45, snout: 0.28..0.38, curl: 0.1..0.15, unit: 0.06..0.14}
parts:
  - {tube: [[0, -0.03, 0.62], [0, 0.1, 0.5], [0, 0.02, 0.25], [0, 0, 0.05], [0, 0.08, -0.2]], radius: [0.07, 0.08, belly, belly, 0.07], flatten: [0.65, 1, 1], smooth: true, ends: round, scale: unit}
  - scale: unit
    at: [0, -0.03*unit, 0.62*unit]
    turn: [nod, 0, 0]
    parts:
      - {tube: [[0, 0, 0], [0, -snout, 0]], radius: [0.09, 0.075, 0.03, 0.035], flatten: [0.7, 1, 1], ends: round}
      - {cylinder: [0.05, 0.08, [0, 0.16]], taper: 0.4}
  - {extrude: [[0.08, 0.1], [0.27, 0.16], [0.3, 0], [0.24, -0.14], [0.08, -0.1]], plane: yz, depth: 0.012, scale: unit}
variants:
  curled:
    weight: 3
    parts:
      - {tube: [[0, 0.08, -0.18], [0, 0.1, -0.45], [0, 0.1 - curl, -0.5 - 1.3*curl], [0, 0.1 - 2.2*curl, -0.52], [0, 0.1 - 1.4*curl, -0.5 + 0.6*curl], [0, 0.1 - curl, -0.53]], radius: [0.07, 0.015], flatten: [0.8, 1, 1], smooth: true, scale: unit}
  swimming:
    parts: [{tube: [[0, 0.08, -0.18], [0, 0.15, -0.5], [0, 0.05..0.25, -0.8], [0, -0.08, -0.85]], radius: [0.07, 0.015], smooth: true, bend: 25, scale: unit}]
  spiny:
    parts:
      - {tube: [[0, 0.08, -0.18], [0, 0.1, -0.5], [0, -0.05, -0.7], [0, -0.17, -0.55], [0, -0.06, -0.5]], radius: [0.07, 0.015], smooth: true, scale: unit}
      - {tube: [[0, 0.05, 0], [0, 0.24, 0.04]], radius: [0.035, 0.004], at: [0, 0, -0.45*unit], to: [0, 0, 0.55*unit], repeat: 9, scale: unit}
