name: baking tray
aliases: [baking sheet, cookie sheet, sheet pan, oven tray]
parent: tray
keywords: [bakeware, oven, kitchen, baking, roasting tin]
description: A thin oblong of metal with a low rim.
sizes: {w: 0.33..0.46, d: w*(0.65..0.78), h: 0.012..0.026}
parts: [{box: [w, d, [0, h]], taper: 1.04, corner: 0.02, without: [top]}]
variants:
  rimmed: {weight: 3}
  with grips: {weight: 2, parts: [{box: [0.035, 0.9*d, 0.003], corner: 0.012, at: [0.52*w + 0.015, 0, h], mirror: x}]}
  deep: {sizes: {h: 0.04..0.06}}
