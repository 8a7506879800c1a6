name: cherry
parent: fruit
keywords: [fruit, food, produce, berry, stalk]
description: A small, round fruit on a long, thin stalk, alone or paired.
sizes: {r: 0.01..0.013, l: 0.035..0.05, apart: r*(1.1..1.6)}
define:
  one:
    - {revolve: [[0, -0.9*r], [0.7*r, -0.65*r], [r, 0.1*r], [0.55*r, 0.85*r], [0, 0.7*r]], smooth: true, at: [apart, 0, 0]}
    - {tube: [[apart, 0, 0], [0.8*apart, 0, 0.55*l], [0, 0, r + l]], radius: 0.0008, smooth: true}
variants:
  single: {weight: 2, parts: [{use: one}]}
  pair: {weight: 2, parts: [{use: one, mirror: x}]}
  pair with a leaf: {parts: [{use: one, mirror: x}, {ellipsoid: [[0, 0.035], 0.001, 0.015], at: [0, 0, r + l]}]}
