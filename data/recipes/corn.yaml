name: corn
aliases: [corn cob, ear of corn, corn on the cob, sweetcorn]
parent: vegetable
keywords: [vegetable, food, produce, maize, husk, kernels]
description: A long, gently tapering cob, bare or in its husk.
sizes: {l: 0.16..0.21, r: 0.021..0.026}
define:
  husk: [{tube: [[0, 0.4*r, 0], [0.2*l, 0.95*r, 0], [0.6*l, 1.1*r, 0], [0.95*l, out*r, 0]], radius: [0.5*r, r, 0.8*r, 0.002], flatten: [1, 0.2, 1], smooth: true, around: 3, axis: x}, {tube: [[-0.03, 0, 0], [0.01, 0, 0]], radius: 0.009}]
parts: [{revolve: [[0.6*r, 0], [r, 0.08*l], [r, 0.5*l], [0.75*r, 0.86*l], [0.3*r, l]], turn: [0, 90, 0]}]
variants:
  bare: {weight: 3}
  husk parted: {weight: 2, parts: [{use: husk, sizes: {out: 2..3}}]}
  in its husk: {parts: [{use: husk, sizes: {out: 0.5}}]}
  with a stalk: {parts: [{tube: [[-0.04, 0, 0], [0.01, 0, 0]], radius: 0.008}]}
