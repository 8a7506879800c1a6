name: tin can
aliases: [food can]
parent: can
keywords: [soup, packaging, grocery, canned food, beans, tuna, pantry]
description: A steel cylinder for food, with rolled rims and a ribbed side.
sizes: {r: 0.033..0.043, h: r*(2.6..3.1)}
define:
  tin:
    - {cylinder: [2*r, 2*r, [0.003, h - 0.003]]}
    - {ring: r, radius: 0.0018, at: [0, 0, 0.002], to: [0, 0, h - 0.002], repeat: 2}
variants:
  soup: {weight: 4, parts: [{use: tin}, {ring: r, radius: 0.001, at: [0, 0, 0.3*h], to: [0, 0, 0.7*h], repeat: 5, chance: 0.5}]}
  tuna: {weight: 2, sizes: {r: 0.036..0.045, h: r*(0.75..1.1)}, parts: [{use: tin}]}
  wide: {weight: 2, sizes: {r: 0.048..0.078, h: r*(2.1..2.7)}, parts: [{use: tin}]}
  opened:
    parts:
      - {revolve: [[0, 0], [r, 0], [r, h]], wall: 0.001}
      - {cylinder: [2*r, [-2*r, 0], 0.001], turn: [-(30..110), 0, 0], at: [0, r, h]}
  oblong: {parts: [{box: [0.1, 0.055..0.065, [0, 0.025|0.082]], corner: 0.02}]}
