name: donut
aliases: [doughnut]
keywords: [food, pastry, bakery, sweet, ring, bagel]
description: A plump ring of dough, or a filled round without a hole.
sizes: {r: 0.028..0.034, thick: r*(0.52..0.62)}
variants:
  ring: {weight: 3, parts: [{ring: r, radius: thick, scale: [1, 1, 0.85..1]}]}
  iced: {weight: 2, parts: [{ring: r, radius: thick}, {ring: r, radius: 1.02*thick, scale: [1, 1, 0.75], at: [0, 0, 0.35*thick]}]}
  plump: {parts: [{ring: 0.9*r, radius: 0.68*r, scale: [1, 1, 0.85]}]}
  bitten: {parts: [{ring: r, radius: thick}, {cylinder: [0.04, 0.04, 0.1], at: [0, -r - 0.8*thick, 0], cut: true}]}
  filled: {parts: [{ellipsoid: [2.8*r, 2.8*r, 1.4*r]}]}
