name: hot dog
keywords: [food, fast food, sausage, bun, frankfurter]
description: A sausage lying in a long, split bun.
sizes: {l: 0.1..0.13, r: 0.011..0.013, over: 0.015..0.025}
parts:
  - {tube: [[-l/2, 0.016, 0], [l/2, 0.016, 0]], radius: 0.02, flatten: [1, 0.7, 1], ends: round, mirror: y}
  - {box: [l, 0.03, [-0.019, 0]]}
  - {tube: [[-l/2 - over, 0, 0.018], [0, 0, 0.014], [l/2 + over, 0, 0.018]], radius: r, smooth: true, ends: round}
variants:
  plain: {weight: 2}
  with mustard: {weight: 2, parts: [{tube: [[0, -0.005, 0], [l/10, 0.005, 0], [l/5, -0.005, 0]], radius: 0.0025, at: [-l/2, 0, 0.015 + r], repeat: 5, step: [l/5, 0, 0]}]}
  footlong: {sizes: {l: 0.2..0.24}}
