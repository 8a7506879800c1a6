name: dustpan
keywords: [cleaning, sweeping, household, scoop, dust]
description: A shallow, open-fronted scoop with a handle at the back.
sizes: {w: 0.22..0.3, d: 0.17..0.23, h: 0.05..0.08}
parts:
  - {extrude: [[-w/2, -d], [w/2, -d], [0.4*w, 0], [-0.4*w, 0]], depth: 0.003}
  - {box: [0.8*w, 0.003, [0, h]]}
  - {extrude: [[0, 0], [-d, 0], [-0.3*d, h], [0, h]], plane: yz, depth: 0.003, turn: [0, 0, 5.7*w/d], at: [0.4*w, 0, 0], mirror: x}
variants:
  hand: {weight: 2, parts: [{tube: [[0, 0, 0.8*h], [0, 0.12, h + 0.01]], radius: 0.013, ends: round}]}
  hooded: {parts: [{box: [0.83*w, [-0.3*d, 0], 0.003], at: [0, 0, h]}, {tube: [[0, 0, 0.8*h], [0, 0.12, h]], radius: 0.013, ends: round}]}
  long handled: {sizes: {h: 0.1}, parts: [{tube: [[0, 0, 0], [0, 0, 0.7..0.9]], radius: 0.011}]}
