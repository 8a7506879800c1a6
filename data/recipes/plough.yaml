name: plough
aliases: [plow]
keywords: [farm, field, tillage, implement, agriculture]
description: A beam that carries one or more slanting shares to turn the soil.
sizes: {shares: 3|4|5}
define:
  share: [{tube: [[0, 0, 0.55], [0, 0.1, 0.35], [0, 0, 0.05]], radius: 0.03, square: 1}, {extrude: [[-0.3, 0], [0.25, 0.02], [0.45, 0.32], [0, 0.3]], plane: yz, depth: 0.015, turn: [0, -15, -35]}]
variants:
  walking: {weight: 2, parts: [{use: share}, {tube: [[0, 0.1, 0.45], [0, -0.4, 0.58], [0, -1.2, 0.45]], radius: 0.035, square: 1, smooth: true}, {tube: [[0, 0.05, 0.2], [0.22, 0.8, 0.85], [0.26, 1, 0.87]], radius: 0.02, mirror: x}, {box: [0.34, 0.025, 0.025], at: [0, 0.6, 0.68]}, {cylinder: [0.45, 0.45, 0.04], turn: [0, 90, 0], at: [0.04, -1, 0.22], chance: 0.6}]}
  mounted: {weight: 2, parts: [{use: share, step: [-0.35, 0.75, 0], repeat: shares}, {tube: [[0.15, -0.4, 0.6], [0.35 - 0.35*shares, 0.75*shares - 0.7, 0.6]], radius: 0.06, square: 1}, {tube: [[-0.35, -0.4, 0.55], [0.05, -0.4, 1.15], [0.45, -0.4, 0.55], [-0.35, -0.4, 0.55]], radius: 0.04, square: 1}]}
