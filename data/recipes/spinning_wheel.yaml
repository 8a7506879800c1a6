name: spinning wheel
keywords: [craft, textile, wool, yarn, antique, spindle]
description: A large spoked wheel and a spindle on a small, splay-legged bench.
sizes: {r: 0.22..0.32, z: 0.45 + r}
parts:
  - {parts: [{cylinder: [2*r, 2*r, 0.035], wall: 0.04}, {tube: [[0, 0, 0], [r - 0.02, 0, 0]], radius: 0.009, around: 8|10|12}, {cylinder: [0.06, 0.06, 0.14]}], turn: [90, 0, 0], at: [0, 0, z]}
  - {tube: [[0, 0.06, 0.38], [0, 0.06, z + 0.03]], radius: 0.017, mirror: y}
  - {box: [0.3, 0.12, 0.015], at: [-0.1, -0.1, 0.04]}
variants:
  saxony: {weight: 2, parts: [{box: [[-0.55, 0.15], 0.17, 0.045], turn: [0, 8, 0], at: [0, 0, 0.39]}, {tube: [[0.05, 0.05, 0.38], [0.15, 0.22, 0]], radius: 0.018, mirror: y}, {tube: [[-0.48, 0, 0.45], [-0.6, 0, 0]], radius: 0.018}, {tube: [[-0.6, 0, 0.04], [0.14, -0.2, 0.04]], radius: 0.012}, {tube: [[-0.47, 0.07, 0.45], [-0.47, 0.08, 0.78]], radius: 0.014, mirror: y}, {cylinder: [0.07, 0.07, 0.15], turn: [90, 0, 0], at: [-0.47, 0, 0.72]}]}
  upright: {sizes: {r: 0.18..0.23}, parts: [{cylinder: [0.32, 0.24, 0.04], at: [0, 0, 0.39]}, {tube: [[0, 0.08, 0.38], [0, 0.22, 0]], radius: 0.018, around: 3}, {tube: [[-0.18, -0.1, 0.04], [0.18, -0.1, 0.04]], radius: 0.012}, {tube: [[0, 0.06, z], [0, 0.08, z + r + 0.18]], radius: 0.014, mirror: y}, {cylinder: [0.08, 0.08, 0.16], turn: [90, 0, 0], at: [0, 0, z + r + 0.12]}]}
