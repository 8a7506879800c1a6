name: paint roller
keywords: [tool, decorating, painting, wall, roller]
description: A fat sleeve held crosswise by a cranked wire on a straight grip.
sizes: {w: 0.18..0.25, d: 0.045..0.065, neck: 0.12..0.16}
parts:
  - {cylinder: [d, d, w], turn: [0, 90, 0]}
  - {tube: [[0, 0, 0], [w/2 + 0.018, 0, 0], [w/2 + 0.018, 0, -0.05], [0, 0, -0.09], [0, 0, -neck]], radius: 0.004}
  - {tube: [[0, 0, -neck], [0, 0, -neck - 0.11]], radius: [0.012, 0.016, 0.014], ends: round}
variants: {standard: {weight: 3}, mini: {sizes: {w: 0.1, d: 0.03, neck: 0.15..0.3}}, fat: {sizes: {d: 0.08}}}
