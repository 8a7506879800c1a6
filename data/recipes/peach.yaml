name: peach
parent: fruit
keywords: [fruit, food, produce, nectarine, apricot, plum]
description: A round fruit with a crease down one side and a hollow at the stalk.
sizes: {r: 0.03..0.04, h: r*(1.85..2)}
parts: [{ellipsoid: [2*r, 1.7*r, h], at: [0, 0.14*r, 0], mirror: y}, {ellipsoid: [0.5*r, 0.35*r, 0.3*r], at: [0, 0, h/2], cut: true}]
variants:
  round: {weight: 3}
  with a leaf: {parts: [{ellipsoid: [[0, 1.5*r], 0.45*r, 0.001], turn: [15, -25, 0], at: [0, 0, 0.42*h]}]}
  pointed: {parts: [{revolve: [[0, -0.58*h], [0.6*r, -0.36*h]]}]}
  flat: {sizes: {h: 1.15*r}}
