name: paper
aliases: [sheet of paper, paper sheet]
keywords: [stationery, office, page, document, letter, newspaper, ream]
description: A thin rectangular sheet, flat, curled, folded or in a stack.
sizes: {w: 0.21..0.216, l: 0.28..0.297}
variants:
  flat: {parts: [{box: [w, l, 0.0004]}]}
  stack: {parts: [{box: [w, l, 0.005], turn: [0, 0, -6..6], step: [0, 0, 0.005], repeat: 2..7, vary: true}]}
  curled: {parts: [{extrude: [[-l/2, 0.02], [-l/4, 0.003], [0, 0], [l/4, 0.006], [0.48*l, 0.035], [0.48*l, 0.036], [l/4, 0.007], [0, 0.001], [-l/4, 0.004], [-l/2, 0.021]], plane: yz, depth: w}]}
  folded: {parts: [{box: [w, [0, l/2], 0.0004], turn: [8..30, 0, 0], mirror: y}]}
  ream: {parts: [{box: [w, l, 0.03..0.055]}]}
