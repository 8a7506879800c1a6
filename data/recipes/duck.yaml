name: duck
parent: bird
keywords: [animal, pond, waterfowl, mallard, duckling, farm]
description: A boat-shaped body with an upturned tail, a round head and a flat bill.
sizes: {l: 0.34..0.42, w: 0.17..0.21, neck: 0.13..0.18, head: 0.065..0.08, tilt: 0, ahead: 0.01, unit: 0.85..1.1}
parts:
  - scale: unit
    turn: [-tilt, 0, 0]
    parts:
      - {ellipsoid: [w, 0.88*l, 0.82*w], square: 0.1}
      - {tube: [[0, 0.2*l, 0], [0, 0.42*l, 0.015], [0, 0.58*l, 0.04..0.07]], radius: [0.38*w, 0.25*w, 0.01], flatten: [1, 1, 0.7], smooth: true}
      - {ellipsoid: [0.05, 0.62*l, 0.1], turn: [8, 0, 8], at: [0.38*w, 0.03, 0.02], mirror: x}
  - {tube: [[0, -0.27*l, 0.01], [0, -0.33*l - ahead, neck]], radius: [0.055, 0.38*head, 0.36*head], scale: unit}
  - scale: unit
    at: [0, unit*(-0.33*l - ahead), neck*unit]
    turn: [5..15, 0, -30..30]
    parts:
      - {ellipsoid: [0.9*head, 1.2*head, head], at: [0, -0.01, 0]}
      - {ellipsoid: [0.5*head, 1.3*head, 0.22*head], square: 0.4, at: [0, -0.8*head, -0.15*head]}
variants:
  swimming: {weight: 2}
  standing:
    weight: 2
    sizes: {tilt: 10..25, neck: 0.18..0.23}
    parts:
      - {tube: [[0.04, 0.03, -0.05], [0.04, 0.02, -0.17]], radius: [0.016, 0.006], mirror: x, scale: unit}
      - {extrude: [[0.04, 0.03], [0.01, -0.05], [0.085, -0.045]], depth: 0.006, at: [0, 0, -0.17*unit], mirror: x, scale: unit}
  bath toy: {weight: 2, sizes: {unit: 0.17..0.3, l: 0.26..0.3, w: 0.2..0.22, head: 0.125..0.145, neck: 0.13, ahead: -0.02}}
  flying:
    sizes: {w: 0.14, neck: 0.04, ahead: 0.15}
    parts: [{extrude: [[0, -0.08], [0.2, -0.11], [0.45, 0.02], [0.25, 0.06], [0, 0.08]], smooth: true, depth: 0.012, turn: [0, -45..20, 0], at: [0, 0, 0.03*unit], mirror: x, scale: unit}]
