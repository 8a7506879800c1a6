name: pretzel
keywords: [food, bakery, snack, knot, bread]
description: A rope of dough knotted into three loops.
sizes: {w: 0.06..0.08, belly: 0.17, arm: 0.1}
parts:
  - {tube: [[0, -0.7*w, 0], [0.7*w, -0.5*w, 0], [w, 0.15*w, 0], [0.65*w, 0.7*w, 0], [0.15*w, 0.45*w, 0], [-0.15*w, 0, 0.08*w], [-0.55*w, -0.58*w, 0.12*w]], radius: [belly*w, 0.13*w, arm*w, arm*w], smooth: true, ends: round, mirror: x}
variants:
  soft: {weight: 2}
  snack: {sizes: {w: 0.018..0.028, belly: 0.12, arm: 0.12}}
  plump: {sizes: {belly: 0.23, arm: 0.16}}
