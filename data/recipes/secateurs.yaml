name: secateurs
aliases: [pruning shears, pruner]
parent: shears
keywords: [tool, garden, cutting, pruning, clippers]
description: Two sprung, curved handles with a short, hooked pair of blades.
sizes: {l: 0.12..0.15, open: 0..6}
parts:
  - {cylinder: [0.028, 0.028, 0.014]}
  - {tube: [[0.004, 0, 0], [0.02, 0.35*l, 0], [0.026, 0.7*l, 0], [0.02, l, 0]], radius: 0.008, smooth: true, ends: round, turn: [0, 0, -open], mirror: x}
  - {extrude: [[0.005, 0], [-0.018, -0.01], [-0.02, -0.04], [0.008, -0.066], [0.002, -0.035]], depth: 0.004, turn: [0, 0, -open]}
  - {tube: [[0.005, 0, 0], [0.006, -0.03, 0], [0.017, -0.055, 0]], radius: [0.008, 0.003], smooth: true, turn: [0, 0, open]}
  - {cylinder: [0.008, 0.008, 0.03 + 0.0012*open], turn: [0, 90, 0], at: [0, 0.035, 0]}
variants: {closed: {}, open: {sizes: {open: 10..20}}}
