name: eraser
aliases: [pencil eraser]
keywords: [stationery, rubber, desk, school, whiteboard eraser]
description: A small soft block, often with slanted ends.
sizes: {l: 0.04..0.065, w: 0.018..0.025, t: 0.008..0.013}
variants:
  slanted: {parts: [{extrude: [[0, 0], [l - t, 0], [l, t], [t, t]], plane: xz, depth: w}]}
  sleeved: {parts: [{box: [l, w, t], round: 0.002}, {box: [[-l/2, 0.2*l], w + 0.001, t + 0.001]}]}
  worn: {parts: [{box: [0.8*l, w, t], round: 0.004, corner: 0.007}]}
  for boards: {parts: [{box: [0.13, 0.052, [0, 0.008]]}, {box: [0.135, 0.056, [0.008, 0.03]], round: 0.006, taper: 0.92}]}
