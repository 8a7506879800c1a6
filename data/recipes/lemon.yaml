name: lemon
parent: fruit
keywords: [fruit, citrus, food, produce, lime]
description: An oval citrus fruit with a nipple at each end.
sizes: {r: 0.026..0.033, l: r*(1.3..1.5)}
parts: [{revolve: [[0, -l], [0.22*r, -0.9*l], [0.72*r, -0.6*l], [r, 0], [0.72*r, 0.6*l], [0.25*r, 0.88*l], [0.14*r, 1.02*l], [0, 1.05*l]], smooth: true, turn: [0, 90, 0]}]
variants:
  oval: {weight: 3}
  plump: {weight: 2, sizes: {l: r*(1.12..1.25)}}
  long: {sizes: {l: r*(1.55..1.7)}}
  half: {parts: [{box: [[0, 0.1], 0.2, 0.2], cut: true}]}
