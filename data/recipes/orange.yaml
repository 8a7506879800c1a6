name: orange
parent: fruit
keywords: [fruit, citrus, food, produce, tangerine, mandarin, grapefruit]
description: A nearly spherical citrus fruit with a small button at the top.
sizes: {r: 0.034..0.044, h: r*(1.85..2)}
parts: [{ellipsoid: [2*r, 2*r, h]}, {cylinder: [0.006, 0.006, 0.004], at: [0, 0, h/2]}]
variants:
  round: {weight: 4}
  squat: {weight: 2, sizes: {r: 0.028..0.036, h: r*(1.5..1.7)}}
  with a leaf: {parts: [{ellipsoid: [[0, 1.2*r], 0.5*r, 0.001], turn: [15, -15, 0], at: [0, 0, h/2]}]}
  half: {parts: [{box: [0.2, 0.2, [0, 0.1]], cut: true}]}
