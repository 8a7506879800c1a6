name: cookie
aliases: [biscuit]
keywords: [food, snack, bakery, sweet, cracker, chocolate chip]
description: A small, flat baked round or oblong.
sizes: {r: 0.028..0.045, h: 0.008..0.013}
define:
  drop: [{revolve: [[0.95*r, 0], [r, 0.35*h], [0.75*r, 0.85*h], [0, h]], smooth: true}, {ellipsoid: [0.009, 0.008, 0.006], at: [r*(0.2..0.75), 0, 0.9*h], around: 8, vary: true}]
variants:
  chocolate chip: {weight: 3, parts: [{use: drop}]}
  sandwich: {sizes: {r: 0.023}, parts: [{cylinder: [2*r, 2*r, 0.004], at: [0, 0, 0.004], mirror: z}, {cylinder: [1.8*r, 1.8*r, 0.006]}]}
  oblong: {parts: [{box: [0.06, 0.035..0.055, 0.006], corner: 0.005}]}
  thin: {parts: [{cylinder: [2*r, 2*r, 0.005]}]}
  bitten: {parts: [{use: drop}, {cylinder: [r, r, 0.05], at: [0, -0.9*r, 0], cut: true}]}
