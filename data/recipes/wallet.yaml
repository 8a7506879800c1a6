name: wallet
aliases: [billfold]
keywords: [personal, money, leather, cards, pocket]
description: A small, flat leather case that folds in two.
sizes: {w: 0.1..0.12, h: 0.08..0.095, t: 0.007..0.011}
variants:
  shut: {weight: 2, parts: [{box: [[0, w], h, [0, t]], round: 0.003, turn: [0, -2, 0], mirror: z}, {cylinder: [2*t, 2*t, h], turn: [90, 0, 0], at: [0.004, 0, 0]}]}
  open: {parts: [{box: [[-0.002, w], h, 0.8*t], round: 0.002, turn: [0, -(3..35), 0], mirror: x}]}
  long: {parts: [{box: [0.19, 0.1, 2.4*t], round: 0.007, corner: 0.012}]}
  with tab: {parts: [{box: [w, h, 2.3*t], round: 0.007}, {box: [0.04, 0.025, 2.3*t + 0.006], round: 0.004, at: [w/2 - 0.016, 0, 0]}]}
