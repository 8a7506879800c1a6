name: baking pan
aliases: [baking tin]
parent: pan
keywords: [bakeware, oven, cake tin, loaf pan, baking dish, bundt, pie dish]
description: An open, steep-sided mould for the oven, round, oblong or ring-shaped.
sizes: {r: 0.1..0.13, h: 0.045..0.075, square: 0, long: 1, base: 0.94}
parts: [{revolve: [[0, 0], [base*r, 0], [r, h], [r + 0.008, h]], wall: 0.002, square: square, scale: [long, 1, 1]}]
variants:
  oblong: {weight: 2, sizes: {square: 0.85, long: 1.35..1.5}, parts: [{box: [0.04, r, 0.005], corner: 0.015, at: [long*r + 0.015, 0, h], mirror: x, chance: 0.6}]}
  round: {weight: 2}
  loaf: {sizes: {r: 0.055..0.065, h: 0.07, square: 0.9, long: 1.8..2.3, base: 0.85}}
  pie: {sizes: {h: 0.035, base: 0.78}}
  ring: {sizes: {h: 0.09..0.1, base: 0.75}, parts: [{cylinder: [0.08, 0.08, [0, h]], taper: 0.5, open: true}]}
