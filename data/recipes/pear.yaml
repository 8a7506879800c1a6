name: pear
parent: fruit
keywords: [fruit, food, produce, orchard, quince]
description: A fruit with a round base that narrows to a neck and stalk.
sizes: {r: 0.031..0.04, h: r*(2.6..3), neck: 0.5}
parts:
  - {revolve: [[0, 0.03*h], [0.45*r, 0], [0.93*r, 0.17*h], [0.96*r, 0.38*h], [(neck + 0.1)*r, 0.66*h], [0.8*neck*r, 0.9*h], [0, h]], smooth: true}
  - {tube: [[0, 0, 0.95*h], [0.1*r, 0, 1.1*h], [0.3*r, 0, h + 0.02]], radius: 0.0016}
variants:
  bell: {weight: 3}
  long: {weight: 2, sizes: {r: 0.028..0.033, h: r*(3.3..3.9), neck: 0.42}}
  squat: {sizes: {h: r*(2.1..2.4), neck: 0.65}}
  with a leaf: {parts: [{ellipsoid: [[-1.2*r, 0], 0.55*r, 0.001], turn: [20, 20, 0], at: [0, 0, 1.05*h]}]}
