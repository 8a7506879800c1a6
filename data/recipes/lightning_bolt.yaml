name: lightning bolt
aliases: [thunderbolt, lightning]
keywords: [symbol, icon, electricity, flash, energy]
description: A flat zigzag that tapers to a point.
sizes: {h: 0.1..0.5, wide: 0.8..1.2, t: 0.05..0.14}
variants:
  flat topped: {parts: [{extrude: [[-0.08, 1], [0.22, 1], [0.06, 0.62], [0.27, 0.62], [-0.15, 0], [-0.03, 0.45], [-0.24, 0.45]], plane: xz, depth: t, scale: [h*wide, h, h]}]}
  double pointed: {parts: [{extrude: [[0.15, 1], [0.05, 0.58], [0.27, 0.58], [-0.15, 0], [-0.05, 0.42], [-0.27, 0.42]], plane: xz, depth: t, scale: [h*wide, h, h]}]}
  three steps: {parts: [{extrude: [[0, 1], [0.26, 1], [0.1, 0.73], [0.22, 0.73], [0.02, 0.42], [0.13, 0.42], [-0.24, 0], [-0.1, 0.32], [-0.2, 0.32], [-0.06, 0.62], [-0.17, 0.62]], plane: xz, depth: t, scale: [h*wide, h, h]}]}
