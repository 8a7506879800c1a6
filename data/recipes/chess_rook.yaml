name: chess rook
aliases: [rook]
parent: chess piece
keywords: [board game, chess, castle, tower, game piece]
description: A squat turned tower with a notched top.
sizes: {r: 0.014..0.019, h: r*(3..3.5), waist: 0.52, top: 0.75, notches: 2|3}
parts:
  - {revolve: [[r, 0], [r, 0.3*r], [0.82*r, 0.45*r], [0.85*r, 0.6*r], [0.66*r, 0.85*r], [waist*r, 0.7*h], [top*r, 0.77*h], [top*r, h], [0.68*top*r, h], [0.68*top*r, 0.88*h], [0, 0.88*h]]}
  - {box: [2*r, 0.26*r, [0.9*h, 1.2*h]], turn: [0, 0, 180*i/notches], repeat: notches, cut: true}
variants:
  staunton: {weight: 2}
  stout: {sizes: {h: 2.7*r, waist: 0.64, top: 0.86}}
  slender: {sizes: {h: r*(3.7..4.2), waist: 0.42, top: 0.68}}
