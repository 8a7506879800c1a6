name: owl
parent: bird
keywords: [animal, night, raptor, forest, perched]
description: An upright, egg-shaped bird with a large, wide head.
sizes: {h: 0.25..0.55, w: h*(0.42..0.55), tufts: 0, spread: 0}
parts:
  - {ellipsoid: [w, w, [0.05*h, 0.8*h]], turn: [8, 0, 0]}
  - {ellipsoid: [0.88*w, 0.78*w, 0.36*h], square: 0.2, at: [0, -0.1*h, 0.8*h]}
  - {cylinder: [0.12*w, 0.2*w, [0, 0.08*h]], taper: 0, turn: [150, 0, 0], at: [0, -0.1*h - 0.36*w, 0.8*h]}
  - {cylinder: [0.22*w, 0.15*w, [0, 0.15*h]], taper: 0, turn: [0, 20, 0], at: [0.26*w, -0.1*h, 0.92*h], mirror: x, when: tufts}
  - {ellipsoid: [0.16*w, 0.65*w, [-h*(0.6 + spread/200), 0]], turn: [12, -spread, 0], at: [0.42*w, -0.04*h, 0.66*h], mirror: x}
  - {box: [0.35*w, 0.08*w, [-0.25*h, 0]], turn: [30, 0, 0], at: [0, 0.2*w, 0.22*h]}
  - {ellipsoid: [0.22*w, 0.4*w, 0.12*h], at: [0.17*w, -0.15*w, 0.05*h], mirror: x}
variants:
  horned: {weight: 2, sizes: {tufts: 1}}
  round headed: {weight: 2}
  on a branch:
    sizes: {tufts: 0|1}
    parts:
      - {tube: [[-w, -0.1*w, -0.03*h], [w, -0.1*w, -0.03*h]], radius: 0.05*h}
  wings spread: {sizes: {spread: 80..115}}
