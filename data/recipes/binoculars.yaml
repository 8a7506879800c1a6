name: binoculars
aliases: [field glasses]
keywords: [optics, birdwatching, lenses, outdoor, opera glasses]
description: Two parallel barrels joined by a bridge, with an eyepiece on each.
sizes: {l: 0.13..0.18, r: 0.022..0.03, x: 0.034}
parts:
  - {revolve: [[r, 0.01], [r, 0], [1.08*r, 0], [r, 0.3*l], [0.85*r, 0.75*l]], turn: [-90, 0, 0], at: [x, 0, 0], mirror: x}
  - {tube: [[0.032, 0.7*l, 0], [0.032, l, 0]], radius: 0.6*r + 0.002, mirror: x}
  - {box: [2*x, [0.45*l, 0.72*l], 0.016]}
  - {tube: [[0, 0.4*l, 0.01], [0, 0.87*l, 0.01]], radius: 0.011}
variants:
  straight: {}
  offset: {sizes: {x: 0.055..0.065, r: 0.027..0.032}, parts: [{box: [0.072, [0.45*l, 0.78*l], 0.05], round: 0.016, at: [0.048, 0, 0], mirror: x}]}
  compact: {sizes: {l: 0.085..0.11, r: 0.015..0.018}}
