name: cupcake
aliases: [fairy cake]
parent: cake
keywords: [food, dessert, bakery, muffin, frosting]
description: A small cake in a tapering paper case, under a swirl or dome of icing.
sizes: {r: 0.031..0.038, h: 0.03..0.04}
define:
  swirl: [{ellipsoid: [2.1*r, 2.1*r, 0.6*r], scale: [1 - 0.72*f, 1 - 0.72*f, 1], at: [0, 0, h + 0.12*r], to: [0, 0, h + 1.1*r], repeat: 4}]
parts: [{cylinder: [1.45*r, 1.45*r, [0, h]], taper: 1.35}]
variants:
  swirled: {weight: 3, parts: [{use: swirl}]}
  domed: {weight: 2, parts: [{ellipsoid: [2.2*r, 2.2*r, 1.3*r], at: [0, 0, h + 0.15*r]}]}
  with a cherry: {weight: 2, parts: [{use: swirl}, {ellipsoid: [0.018, 0.018, 0.018], at: [0, 0, h + 1.55*r]}]}
  with a candle: {parts: [{ellipsoid: [2*r, 2*r, r], at: [0, 0, h]}, {cylinder: [0.006, 0.006, [h, h + 0.06]]}]}
