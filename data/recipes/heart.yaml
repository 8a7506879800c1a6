name: heart
aliases: [love heart, heart shape]
keywords: [symbol, icon, love, valentine, shape]
description: Two round lobes that meet in a point below, flat or plump.
sizes: {r: 0.03..0.2, tall: 0.9..1.1, t: 0.2..0.5}
define:
  outline: [{extrude: [[0, -1], [0.45, -0.55], [0.85, -0.1], [1, 0.3], [0.92, 0.62], [0.7, 0.82], [0.42, 0.86], [0.16, 0.73], [0, 0.5], [-0.16, 0.73], [-0.42, 0.86], [-0.7, 0.82], [-0.92, 0.62], [-1, 0.3], [-0.85, -0.1], [-0.45, -0.55]], depth: [0, t/2], taper: bevel, mirror: z}]
variants:
  plump: {weight: 2, parts: [{scale: [r, r*(0.65..0.95), r*tall], parts: [{revolve: [[0, 0], [0.33, 0.35], [0.58, 0.9], [0.56, 1.35], [0.33, 1.68], [0, 1.78]], smooth: true, turn: [0, 23, 0], mirror: x}, {ellipsoid: [1.1, 1.1, [0.2, 1.5]]}]}]}
  flat: {weight: 2, parts: [{use: outline, sizes: {bevel: 1}, scale: [r, r*tall, r], turn: [90, 0, 0]}]}
  bevelled: {parts: [{use: outline, sizes: {bevel: 0.6, t: 0.6}, scale: [r, r*tall, r], turn: [90, 0, 0]}]}
  open: {parts: [{tube: [[0, 0, -1], [0.8, 0, -0.15], [0.97, 0, 0.45], [0.5, 0, 0.85], [0, 0, 0.5]], radius: 0.1, smooth: true, ends: round, scale: r, mirror: x}]}
  lying: {parts: [{use: outline, sizes: {bevel: 0.85}, scale: r}]}
