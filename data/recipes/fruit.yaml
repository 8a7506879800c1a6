name: fruit
keywords: [food, produce, grocery, orchard, fresh, plum, mango, kiwi]
description: A round, oval, pear-shaped or long and curved piece of fruit.
sizes: {r: 0.03..0.045}
variants:
  dimpled:
    weight: 3
    parts: [{revolve: [[0, 0.12*r], [0.35*r, 0], [0.85*r, 0.4*r], [r, 1.05*r], [0.8*r, 1.65*r], [0.4*r, 1.85*r], [0, 1.65*r]], smooth: true}, {tube: [[0, 0, 1.6*r], [0.1*r, 0, 2.1*r]], radius: 0.0015}]
  round: {weight: 3, sizes: {r: 0.022..0.06}, parts: [{ellipsoid: [2*r, 2*r, 1.9*r]}]}
  oval: {weight: 2, sizes: {r: 0.025..0.05}, parts: [{ellipsoid: [r*(2.5..3), 2*r, 1.9*r]}]}
  pear shaped: {parts: [{revolve: [[0, 0], [0.7*r, 0.2*r], [r, 0.9*r], [0.55*r, 1.9*r], [0.35*r, 2.6*r], [0, 2.8*r]], smooth: true}]}
  curved: {parts: [{tube: [[-0.09, 0.03..0.055, 0], [-0.055, 0.012, 0], [0, 0, 0], [0.055, 0.01, 0], [0.09, 0.025..0.04, 0]], radius: [0.005, 0.017, 0.018, 0.017, 0.005], smooth: true}]}
  melon: {sizes: {r: 0.07..0.11}, parts: [{ellipsoid: [r*(2..2.6), 2*r, 2*r]}]}
