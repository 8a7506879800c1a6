name: shotgun
parent: gun
keywords: [weapon, firearm, pump action, double barrel, hunting]
description: A thick, long barrel or a pair of them on a shoulder stock.
sizes: {l: 0.6..0.85, butt: 0.33}
parts:
  - {extrude: [[-butt, -0.01 - 0.02*(butt < 0.2)], [-0.09, -0.005], [0, 0.022], [0.16, 0.022], [0.16, -0.03], [-0.02, -0.035], [-0.08, -0.06], [-butt, -0.13]], plane: xz, depth: 0.04}
  - {ring: 0.02, radius: 0.004, scale: [1.4, 1, 1], turn: [90, 0, 0], at: [0.01, 0, -0.045]}
define:
  double: [{tube: [[0.1, 0.012, 0.012], [l, 0.012, 0.012]], radius: 0.012, mirror: y}, {box: [[0.15, 0.36], 0.046, [-0.025, 0.005]], round: 0.01}]
variants:
  pump action: {weight: 2, parts: [{tube: [[0.1, 0, 0.012], [l, 0, 0.012]], radius: 0.012}, {tube: [[0.1, 0, -0.015], [0.85*l, 0, -0.015]], radius: 0.012}, {tube: [[0.27, 0, -0.016], [0.46, 0, -0.016]], radius: 0.025}]}
  double barrel: {parts: [{use: double}]}
  sawn off: {sizes: {l: 0.4..0.46, butt: 0.13}, parts: [{use: double}]}
