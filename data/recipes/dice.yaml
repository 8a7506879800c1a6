name: dice
aliases: [die]
keywords: [toy, board game, gambling, cube, pips, d6]
description: A small cube with rounded edges and sunken pips.
sizes: {s: 0.014..0.022, edge: 0.08..0.16}
define:
  pip: [{ellipsoid: [0.2, 0.2, 0.14]}]
  cube:
    - scale: s
      parts:
        - {box: [1, 1, 1], round: edge}
        - {use: pip, at: [0, 0, 0.5], cut: true}
        - {use: pip, turn: [90, 0, 0], at: [-0.25, -0.5, -0.25], to: [0.25, -0.5, 0.25], repeat: 3, cut: true}
        - {use: pip, turn: [0, 90, 0], at: [0.5, -0.25, -0.25], to: [0.5, 0.25, 0.25], repeat: 2, cut: true}
        - {use: pip, turn: [90, 0, 0], at: [0.25, 0.5, 0.25], mirror: xz, cut: true}
variants:
  rounded: {weight: 3, parts: [{use: cube}]}
  casino: {sizes: {edge: 0.02, s: 0.019}, parts: [{use: cube}]}
  soft cornered: {sizes: {edge: 0.22..0.28}, parts: [{use: cube}]}
  pair: {parts: [{box: [s, s, s], round: edge*s, turn: [0, 0, 0..90], step: [1.5*s, 0.4*s, 0], repeat: 2, vary: true}]}
  eight sided: {parts: [{box: [s, s, [0, 0.71*s]], taper: 0.01, mirror: z}]}
