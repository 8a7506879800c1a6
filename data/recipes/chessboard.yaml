name: chessboard
aliases: [checkerboard, draughtboard]
keywords: [board game, chess set, checkers, draughts, game board]
description: A square slab, bare or with two rows of pieces at each end.
sizes: {w: 0.3..0.52, t: 0.012..0.03}
define:
  rank: [{revolve: [[0.036*w, 0], [0.013*w, 0.45*tall], [0.024*w, 0.8*tall], [0, tall]], at: [-0.385*w, row*w, 0], to: [0.385*w, row*w, 0], repeat: 8, mirror: y}]
parts: [{box: [w, w, [-t, 0]], corner: 0.004}]
variants:
  set up: {weight: 2, parts: [{use: rank, sizes: {tall: 0.1*w, row: 0.275}}, {use: rank, sizes: {tall: 0.16*w, row: 0.385}}]}
  bare: {parts: [{box: [0.88*w, 0.88*w, 0.004]}]}
  box: {sizes: {t: 0.04..0.06}}
  in play: {parts: [{revolve: [[0.036*w, 0], [0.013*w, 0.06*w], [0.024*w, 0.11*w], [0, 0.14*w]], at: [w*(-0.39..0.39), w*(-0.39..0.39), 0], repeat: 14, vary: true}]}
