name: parasol
aliases: [sunshade, sun umbrella]
parent: umbrella
keywords: [garden, shade, terrace, beach, canopy, patio umbrella, beach umbrella]
description: A wide, shallow canopy on a tall pole, for shade.
sizes: {r: 1..1.6, rise: r*(0.25..0.4), h: 2.2..2.7}
define:
  canopy: [{revolve: [[r, h - rise - (0..0.14)], [r, h - rise], [0, h]], open: true, square: boxy}]
  pole: [{revolve: [[0.26, 0], [0.25, 0.07], [0.022, 0.1], [0.022, h + 0.08]]}]
variants:
  patio: {weight: 2, parts: [{use: canopy, sizes: {boxy: 0}}, {use: pole}]}
  beach:
    sizes: {r: 0.8..1.1, h: 1.8..2.1}
    parts: [{turn: [0, 0..18, 0], parts: [{revolve: [[r, h - 0.4*r], [0.6*r, h - 0.12*r], [0, h]], open: true, smooth: true}, {cylinder: [0.03, 0.03, [0, h]]}]}]
  square: {parts: [{use: canopy, sizes: {boxy: 1}}, {use: pole}]}
  hand held:
    sizes: {r: 0.35..0.5, h: 0.6..0.85}
    parts: [{revolve: [[r, h - 0.3*r], [0, h]], open: true}, {cylinder: [0.015, 0.015, [0, h + 0.04]]}]
  cantilever:
    parts:
      - {use: canopy, sizes: {boxy: 0|1}}
      - {tube: [[r + 0.1, 0, 0], [r + 0.1, 0, h - 0.3], [0, 0, h + 0.1]], radius: 0.035}
      - {box: [0.8, 0.8, 0.08], at: [r + 0.1, 0, 0]}
