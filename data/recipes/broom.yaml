name: broom
parent: brush
keywords: [cleaning, sweeping, floor, besom, broomstick, household]
description: A long pole with a fan, block or bundle of bristles at its foot.
sizes: {l: 1.1..1.35, w: 0.26..0.36}
parts: [{tube: [[0, 0, 0], [0, 0, l]], radius: 0.012}]
variants:
  corn: {weight: 2, parts: [{cylinder: [w, 0.06, [-0.33, -0.07]], taper: [0.55, 0.7], square: 0.5}, {cylinder: [0.55*w, 0.042, [-0.07, 0.03]], taper: [0.2, 0.8]}]}
  household: {weight: 2, parts: [{box: [w, 0.05, 0.035], round: 0.012}, {box: [1.15*w, 0.08, [-0.11, 0]], taper: [0.85, 0.55]}]}
  push: {sizes: {w: 0.45..0.6}, parts: [{box: [w, 0.08, [-0.1, 0.01]], taper: [0.96, 0.75], turn: [25, 0, 0]}]}
  besom: {parts: [{revolve: [[0.08..0.13, -0.45], [0.1, -0.25], [0.04, -0.03], [0.045, 0.05]]}]}
