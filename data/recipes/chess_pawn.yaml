name: chess pawn
aliases: [pawn]
parent: chess piece
keywords: [board game, chess, token, game piece]
description: A ball on a collar and a short, flared stem.
sizes: {r: 0.012..0.016, h: r*(3..3.6), head: r*(1.05..1.25), neck: 0.3}
define:
  collar: [{ellipsoid: [1.3*r, 1.3*r, 0.25*r], at: [0, 0, h - 1.03*head]}]
  turned: [{revolve: [[r, 0], [r, 0.25*r], [0.8*r, 0.45*r], [0.85*r, 0.6*r], [0.52*r, 0.9*r], [neck*r, 0.55*h], [neck*r, 0.8*h]]}, {use: collar}]
parts: [{ellipsoid: [head, head, head], at: [0, 0, h - head/2]}]
variants:
  staunton: {weight: 3, parts: [{use: turned}]}
  stout: {sizes: {h: 2.8*r, neck: 0.42, head: 1.25*r}, parts: [{use: turned}]}
  slender: {sizes: {h: r*(3.8..4.3), neck: 0.22}, parts: [{use: turned}]}
  plain cone: {parts: [{revolve: [[r, 0], [r, 0.2*r], [0.25*r, 0.8*h]]}]}
