name: sushi
keywords: [food, japanese, rice, maki, nigiri, fish]
description: A short roll of rice, or a finger of it under a slice of fish.
sizes: {r: 0.016..0.024, h: 0.02..0.028}
define:
  maki: [{cylinder: [2*r, 2*r, [0, h]], square: 0..0.3}, {ellipsoid: [r, r, 0.006], at: [0, 0, h]}]
  nigiri: [{ellipsoid: [0.05, 0.025, [0, 0.022]], square: 0.45}, {tube: [[-0.027, 0, 0.014], [0, 0, 0.024], [0.027, 0, 0.014]], radius: 0.014, flatten: [0.5, 1, 0.28], smooth: true, ends: round}]
variants:
  nigiri: {weight: 2, parts: [{use: nigiri, scale: [0.85..1.15, 0.9..1.15, 0.85..1.15]}]}
  maki: {weight: 2, parts: [{use: maki}]}
  row of maki: {parts: [{use: maki, repeat: 3, step: [2.05*r, 0, 0]}]}
  on a board: {parts: [{box: [0.21, 0.12, [-0.012, 0]]}, {box: [0.015, 0.12, [-0.03, 0]], at: [0.07, 0, 0], mirror: x}, {use: maki, at: [-0.06, -0.03, 0], repeat: 3, step: [0.06, 0, 0]}, {use: nigiri, at: [-0.065, 0.03, 0], repeat: 3, step: [0.065, 0, 0]}]}
