name: bun
aliases: [bread roll]
parent: bread
keywords: [food, bakery, baked, bap, brioche, cinnamon roll]
description: A small, domed loaf, round or long.
sizes: {r: 0.04..0.055, h: r*(0.9..1.2), long: 1}
parts: [{revolve: [[0.85*r, 0], [r, 0.28*h], [0.72*r, 0.8*h], [0, h]], smooth: true, scale: [long, 1, 1]}]
variants:
  round: {weight: 3}
  long: {weight: 2, sizes: {r: 0.028..0.033, h: 0.042, long: 2.2..2.8}}
  split: {sizes: {long: 1.3}, parts: [{ellipsoid: [2.4*r, 0.25*r, 0.5*h], at: [0, 0, h], cut: true}]}
  swirled: {sizes: {h: 0.7*r}, parts: [{ring: r*(0.8 - 0.6*f), radius: 0.17*r, at: [0, 0, 0.6*h], to: [0, 0, h], repeat: 3}]}
