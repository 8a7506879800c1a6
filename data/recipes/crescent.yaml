name: crescent
aliases: [crescent moon]
keywords: [symbol, icon, moon, night, shape]
description: A curved sliver that tapers to a point at each end.
sizes: {r: 0.05..0.3, bite: 0.35..0.55, t: 0.15..0.35}
variants:
  flat: {parts: [{scale: r, turn: [90, -(0..30), 0], parts: [{cylinder: [2, 2, t]}, {cylinder: [1.7, 1.7, 1], at: [bite, 0, 0], cut: true}]}]}
  plump: {parts: [{tube: [[0.6, 0, 0.8], [-0.2, 0, 0.72], [-0.68, 0, 0], [-0.2, 0, -0.72], [0.6, 0, -0.8]], radius: [0.01, 0.24, 0.34, 0.24, 0.01], smooth: true, scale: r, turn: [0, -(0..30), 0]}]}
