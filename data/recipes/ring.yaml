name: ring
aliases: [finger ring]
keywords: [jewellery, jewelry, wedding ring, engagement ring, signet, band]
description: A small band for the finger, plain or set with a stone.
sizes: {r: 0.009..0.011, t: 0.0009..0.0013, wide: 1.3..2, stone: 0.003..0.005, stand: 90}
parts: [{ring: r, radius: t, scale: [1, 1, wide], turn: [stand, 0, 0]}]
variants:
  wedding band: {weight: 2, sizes: {wide: 2..3.5, stand: 0|90}}
  solitaire: {weight: 2, parts: [{revolve: [[0.4*stone, 0], [stone, stone], [0.6*stone, 1.45*stone]], at: [0, 0, r]}]}
  signet: {sizes: {wide: 2.5}, parts: [{cylinder: [0.016, 0.008, [0.78*r, r + 0.003]], taper: [0.8, 1.5], square: 0..0.7}]}
  cabochon: {parts: [{cylinder: [0.013, 0.016, [r, r + 0.002]]}, {ellipsoid: [0.01, 0.013, 0.007], at: [0, 0, r + 0.003]}]}
  studded: {parts: [{ellipsoid: [0.003, 0.003, 0.003], at: [r + t, 0, 0], around: 14, axis: y}]}
  thin hoop: {sizes: {wide: 1, stand: 0}}
