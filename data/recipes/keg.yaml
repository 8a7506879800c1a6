name: keg
aliases: [beer keg]
parent: barrel
keywords: [container, beer, brewery, bar, draught, firkin, powder keg]
description: A small barrel, usually of steel with a collar round its valve.
sizes: {h: 0.52..0.6, r: 0.19..0.21}
define:
  steel:
    - {cylinder: [2*r, 2*r, [0, h]], wall: 0.008}
    - {box: [0.1, 3*r, 0.03], at: [0, 0, h - 0.035], cut: true}
    - {revolve: [[0.4*r, 0.01], [r, 0.06], [r, h - 0.09], [0.6*r, h - 0.05], [0.03, h - 0.04], [0.03, h - 0.01]]}
    - {ring: r, radius: 0.01, at: [0, 0, 0.35*h], to: [0, 0, 0.65*h], repeat: 2}
variants:
  steel: {weight: 3, parts: [{use: steel}]}
  wooden:
    weight: 2
    sizes: {h: 0.3..0.55, r: h*(0.36..0.42)}
    parts:
      - {revolve: [[0.8*r, -h/2], [0.95*r, -h/4], [r, 0], [0.95*r, h/4], [0.8*r, h/2]]}
      - {cylinder: [1.45*r, 1.45*r, 0.04], at: [0, 0, h/2], mirror: z, cut: true}
      - {ring: 0.95*r, radius: 0.007, at: [0, 0, h/4], mirror: z}
  slim: {sizes: {r: 0.11..0.14}, parts: [{use: steel}]}
  short: {sizes: {h: 0.33..0.4}, parts: [{use: steel}]}
