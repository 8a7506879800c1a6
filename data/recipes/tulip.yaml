name: tulip
parent: flower
keywords: [spring, garden, bulb, bloom, stem]
description: An upright cup of petals on a smooth stem with long leaves.
sizes: {h: 0.25..0.45, cup: 0.055..0.075, open: 5, leaves: 2, lean: 0..0.03}
parts:
  - {tube: [[0, 0, 0], [0.3*lean, 0, h/2], [lean, 0, h]], radius: 0.004, smooth: true}
  - {parts: [{ellipsoid: [0.3*cup, 0.55*cup, [0, cup]], turn: [0, open, 0], at: [0.16*cup, 0, 0], around: 6}], at: [lean, 0, h - 0.005]}
  - {tube: [[0, 0, 0], [0.03, 0, 0.35*h], [0.05..0.12, 0, h*(0.55..0.8)]], radius: [0.006, 0.024, 0.002], flatten: [0.12, 1, 0.12], smooth: true, around: leaves, vary: true}
variants:
  closed: {weight: 2, sizes: {open: -4..4}}
  open: {sizes: {open: 15..28, leaves: 3}}
  cut: {sizes: {leaves: 1, lean: 0.05..0.1}}
