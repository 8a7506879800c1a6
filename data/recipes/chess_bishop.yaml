name: chess bishop
aliases: [bishop]
parent: chess piece
keywords: [board game, chess, mitre, game piece]
description: A slit, pointed mitre with a small ball on top, on a slender turned stem.
sizes: {r: 0.014..0.018, h: r*(4.2..4.8), neck: 0.28, mitre: 0.5}
parts:
  - {revolve: [[0.26*r, 0.65*h], [mitre*r, 0.76*h], [0.7*mitre*r, 0.87*h], [0.08*r, 0.95*h]], smooth: true}
  - {box: [[0, r], 2*r, 0.1*r], turn: [0, -50, 0], at: [0, 0, 0.79*h], cut: true}
  - {ellipsoid: [0.3*r, 0.3*r, 0.3*r], at: [0, 0, 0.97*h]}
  - {revolve: [[r, 0], [r, 0.25*r], [0.8*r, 0.45*r], [0.85*r, 0.6*r], [0.5*r, 0.95*r], [neck*r, 0.42*h], [neck*r, 0.56*h], [0.64*r, 0.6*h], [0.3*r, 0.66*h]]}
variants:
  staunton: {weight: 2}
  stout: {sizes: {h: 3.8*r, neck: 0.38, mitre: 0.58}}
  slender: {sizes: {h: 5.3*r, neck: 0.22, mitre: 0.45}}
