name: muffin tin
aliases: [muffin pan, muffin tray, cupcake pan]
keywords: [bakeware, oven, baking, cupcakes, mould]
description: A flat metal sheet with rows of round cups sunk into it.
sizes: {n: 4, rows: 3, pitch: 0.08..0.09, deep: 0.028..0.035}
parts:
  - {box: [(n + 0.4)*pitch, (rows + 0.1)*pitch, 0.003], corner: 0.02}
  - {repeat: rows, step: [0, pitch, 0], cut: true, parts: [{cylinder: [0.8*pitch, 0.8*pitch, 0.02], at: [(1 - n)*pitch/2, (1 - rows)*pitch/2, 0], repeat: n, step: [pitch, 0, 0]}]}
  - {repeat: rows, step: [0, pitch, 0], parts: [{revolve: [[0, -deep], [0.3*pitch, -deep], [0.4*pitch, 0]], open: true, at: [(1 - n)*pitch/2, (1 - rows)*pitch/2, 0], repeat: n, step: [pitch, 0, 0]}]}
variants:
  twelve: {weight: 2}
  six: {weight: 2, sizes: {n: 3, rows: 2}}
  shallow: {sizes: {deep: 0.016, pitch: 0.07}}
