name: cutting board
aliases: [chopping board]
keywords: [kitchen, wooden, food preparation, breadboard, cheese board, butcher block]
description: A flat slab, often with a hand hole or a paddle handle.
sizes: {w: 0.28..0.45, d: w*(0.58..0.72), h: 0.01..0.022}
variants:
  slotted: {weight: 2, parts: [{box: [w, d, h], corner: 0.025}, {box: [0.025, 0.09, 0.1], corner: 0.012, at: [w/2 - 0.035, 0, 0], cut: true}]}
  paddle: {weight: 2, parts: [{box: [0.8*w, 0.8*d, h], corner: 0.025}, {box: [[0, 0.4*w + 0.11], 0.045, h], corner: 0.02}, {cylinder: [0.016, 0.016, 0.1], at: [0.4*w + 0.085, 0, 0], cut: true}]}
  plain: {weight: 2, parts: [{box: [w, d, h], corner: 0.005..0.03}]}
  round: {parts: [{cylinder: [0.8*w, 0.8*w, h]}, {box: [[0, 0.4*w + 0.1], 0.045, h], corner: 0.02, chance: 0.6}]}
  block: {parts: [{box: [w, d, 0.04..0.06], round: 0.005}]}
