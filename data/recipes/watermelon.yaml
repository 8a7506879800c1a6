name: watermelon
parent: fruit
keywords: [fruit, melon, food, produce, summer, cantaloupe]
description: A big, round or oblong melon, whole or cut.
sizes: {r: 0.1..0.135, l: r*(1.2..1.55)}
variants:
  oblong: {weight: 3, parts: [{ellipsoid: [2*l, 2*r, 2*r]}]}
  round: {weight: 2, parts: [{ellipsoid: [2.1*r, 2*r, 2*r]}, {tube: [[r, 0, 0], [1.2*r, 0, 0.01]], radius: 0.004}]}
  wedge: {weight: 2, parts: [{ellipsoid: [2*l, 2*r, 2*r]}, {box: [0.5, [0, 0.3], 0.5], turn: [20, 0, 0], mirror: y, cut: true}]}
  half: {parts: [{ellipsoid: [2*l, 2*r, 2*r]}, {box: [0.5, 0.5, [0, 0.2]], cut: true}]}
