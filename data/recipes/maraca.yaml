name: maraca
keywords: [musical instrument, percussion, shaker, rattle, latin]
description: An egg-shaped head on a slim handle.
sizes: {r: 0.033..0.048, long: 2.2..2.9, l: 0.12..0.16}
define:
  maraca: [{ellipsoid: [2*r, 2*r, [l, l + long*r]]}, {revolve: [[0.007, 0], [0.012, 0.02], [0.008, 0.7*l], [0.016, l + 0.012]], smooth: true}]
variants:
  single: {weight: 2, parts: [{use: maraca}]}
  crossed pair: {parts: [{at: [0, 0.01, 0], around: 2, parts: [{turn: [0, 22, 0], parts: [{use: maraca, at: [0, 0, -0.04]}]}]}]}
  round: {sizes: {long: 2}, parts: [{use: maraca}]}
