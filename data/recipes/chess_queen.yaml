name: chess queen
parent: chess piece
keywords: [board game, chess, queen, coronet, game piece]
description: A tall turned stem that flares to a pointed coronet with a ball on top.
sizes: {r: 0.016..0.02, h: r*(4.5..5.2), neck: 0.3}
parts:
  - {revolve: [[r, 0], [r, 0.25*r], [0.8*r, 0.45*r], [0.85*r, 0.6*r], [0.52*r, 0.95*r], [neck*r, 0.45*h], [neck*r, 0.62*h], [0.66*r, 0.66*h], [0.35*r, 0.71*h], [0.38*r, 0.8*h], [0.6*r, 0.9*h], [0.35*r, 0.9*h], [0.1*r, 0.95*h]]}
  - {ellipsoid: [0.3*r, 0.3*r, 0.3*r], at: [0, 0, 0.97*h]}
  - {ellipsoid: [0.17*r, 0.17*r, 0.28*r], at: [0.56*r, 0, 0.91*h], around: 8}
variants:
  staunton: {weight: 2}
  stout: {sizes: {h: 4.2*r, neck: 0.4}}
  slender: {sizes: {h: 5.8*r, neck: 0.23}}
