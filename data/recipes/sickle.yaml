name: sickle
aliases: [reaping hook]
keywords: [tool, farm, harvest, blade, crescent, garden]
description: A crescent blade on a short handle.
sizes: {r: 0.09..0.13, w: 0.02..0.035, tall: 1}
parts:
  - {tube: [[0, 0, -0.12], [0, 0, 0]], radius: [0.016, 0.015, 0.012], ends: round}
define:
  crescent: [{extrude: [[-0.006, 0], [-0.01, 0.25*r], [-0.7*r, 0.55*r], [-r, 1.2*r], [-0.75*r, 1.9*r], [0, 2.25*r], [0.7*r, 2.1*r], [1.15*r, 1.65*r], [0.6*r, 2.1*r - 0.6*w], [0, 2.25*r - w], [0.8*w - 0.75*r, 1.9*r - 0.6*w], [w - r, 1.2*r], [0.6*w - 0.7*r, 0.55*r + 0.6*w], [0.008, 0.35*r], [0.006, 0]], plane: xz, depth: 0.003, scale: [1, 1, tall]}]
variants:
  round: {weight: 2, parts: [{use: crescent}]}
  long: {sizes: {r: 0.07..0.09, tall: 1.6}, parts: [{use: crescent}]}
  straight: {parts: [{tube: [[0, 0, 0], [0, 0, 0.2]], radius: 0.012}, {extrude: [[0, 0.21], [0.09, 0.205], [0.18, 0.15], [0.08, 0.17], [0, 0.165]], plane: xz, depth: 0.003}]}
