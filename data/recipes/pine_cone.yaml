name: pine cone
aliases: [fir cone, conifer cone]
keywords: [forest, seed, pine, autumn, nature]
description: An egg-shaped cone of overlapping woody scales.
sizes: {h: 0.05..0.13, r: h*(0.33..0.42), lift: 15}
parts:
  - {ellipsoid: [1.1*r, 1.1*r, [0, h]], taper: 0.6}
  - {ellipsoid: [[0, r*(0.35 + 0.7*sin(35 + 140*f))], 0.6*r, 0.2*r], turn: [0, 15 - lift - 45*f, 137.5*i], at: [0, 0, 0.12*h], to: [0, 0, 0.85*h], repeat: 48}
variants:
  open: {weight: 2}
  squat: {sizes: {r: h*(0.48..0.56), h: 0.04..0.07}}
  long: {sizes: {h: 0.1..0.18, r: h*(0.2..0.25), lift: 40}}
