name: pizza cutter
aliases: [pizza wheel]
keywords: [utensil, kitchen, pizza, wheel, slicer, pastry]
description: A thin cutting disc on the end of a handle.
sizes: {r: 0.032..0.04, grip: 0.1..0.125, crank: 0}
parts:
  - {cylinder: [2*r, 2*r, 0.0015]}
  - {tube: [[0, 0, 0], [r + 0.015, crank, 0]], radius: 0.007, flatten: [1, 1, 0.6], ends: round}
  - {tube: [[r + 0.015, crank, 0], [r + grip, 2*crank, 0]], radius: [0.01, 0.013, 0.011], ends: round}
variants:
  plain: {}
  guarded: {sizes: {r: 0.045..0.052}, parts: [{ring: r + 0.004, radius: 0.005, sweep: 100, turn: [0, 0, -50]}]}
  cranked: {sizes: {crank: 0.02}}
