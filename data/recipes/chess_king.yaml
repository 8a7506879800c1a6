name: chess king
parent: chess piece
keywords: [board game, chess, king, cross, game piece]
description: The tallest turned piece, with a flared crown under a small cross.
sizes: {r: 0.017..0.022, h: r*(4.8..5.4), neck: 0.32}
parts:
  - {revolve: [[r, 0], [r, 0.25*r], [0.8*r, 0.45*r], [0.85*r, 0.6*r], [0.54*r, 0.95*r], [neck*r, 0.42*h], [neck*r, 0.57*h], [0.68*r, 0.61*h], [0.36*r, 0.66*h], [0.58*r, 0.82*h], [0.15*r, 0.85*h]]}
  - {box: [0.2*r, 0.16*r, [0.84*h, h]]}
  - {box: [0.62*r, 0.16*r, 0.2*r], at: [0, 0, 0.935*h]}
variants:
  staunton: {weight: 2}
  stout: {sizes: {h: 4.4*r, neck: 0.42}}
  slender: {sizes: {h: 6.1*r, neck: 0.25}}
