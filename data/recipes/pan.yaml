name: pan
keywords: [cookware, kitchen, cooking, stove, baking]
description: An open metal cooking vessel, round with a long handle or oblong for the oven.
sizes: {r: 0.11..0.15, h: 0.04..0.055, base: 0.78}
define:
  handled:
    - {revolve: [[0, 0], [base*r, 0], [(base + 2)/3*r, 0.45*h], [r, h]], wall: 0.003}
    - {tube: [[r, 0, 0.85*h], [r + (0.15..0.21), 0, h + (0.01..0.04)]], radius: [0.009, 0.014], flatten: [1, 1, 0.6], ends: round}
variants:
  frying: {weight: 4, parts: [{use: handled}]}
  sauce: {weight: 3, sizes: {r: 0.075..0.1, h: r*(0.9..1.2), base: 0.95}, parts: [{use: handled}]}
  roasting: {parts: [{revolve: [[0, 0], [0.9*r, 0], [r, h], [1.07*r, h]], wall: 0.002, square: 0.85, scale: [1.4, 1, 1]}]}
  lidded: {sizes: {h: 0.06..0.1, base: 0.95}, parts: [{use: handled}, {revolve: [[r, h], [0.6*r, h + 0.018], [0.008, h + 0.025], [0.02, h + 0.045]]}]}
  two handled:
    sizes: {r: 0.15..0.2}
    parts: [{revolve: [[0, 0], [0.82*r, 0], [r, h]], wall: 0.003}, {ring: 0.045, radius: 0.005, sweep: 180, turn: [25, 0, -90], at: [0.97*r, 0, h], mirror: x}]
