name: tissue box
aliases: [box of tissues]
parent: box
keywords: [tissues, household, bathroom, paper, kleenex]
description: A card box with a tissue standing out of the slot in its top.
sizes: {w: 0.21..0.25, d: 0.11..0.125, h: 0.055..0.1}
define:
  tissue: [{revolve: [[0.025, 0], [0.04, 0.03], [0.055, 0.05..0.07]], open: true, scale: [1, 0.3, 1], turn: [-15..15, -15..15, 0], at: [0, 0, h - 0.01]}]
parts:
  - {box: [w, d, [0, h]]}
  - {cylinder: [0.6*w, 0.04, 0.015], at: [0, 0, h], cut: true}
variants:
  long: {weight: 3, parts: [{use: tissue}]}
  cube: {weight: 2, sizes: {w: d, h: 0.13}, parts: [{use: tissue}]}
  unopened: {weight: 2}
