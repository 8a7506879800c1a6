name: game console
aliases: [games console, video game console]
keywords: [electronics, gaming, television, playstation, nintendo, console]
description: A games machine in a slab-shaped case, lying flat or standing on end.
sizes: {w: 0.27..0.34, d: 0.23..0.3, t: 0.05..0.085}
variants:
  flat: {weight: 2, parts: [{box: [w, d, [0.008, t]], corner: 0.004..0.03}, {box: [0.93*w, 0.92*d, [0, 0.008]]}]}
  upright: {parts: [{box: [t, d, [0, w]], round: 0.008}, {box: [1.6*t, 0.7*d, 0.012], chance: 0.6}]}
  finned:
    parts:
      - {box: [0.07, 0.24, [0.01, 0.36]], round: 0.015}
      - {extrude: [[0.036, 0.01], [0.046, 0.01], [0.04, 0.2], [0.056, 0.39], [0.05, 0.39], [0.033, 0.2]], plane: xz, depth: 0.26, mirror: x}
      - {cylinder: [0.15, 0.15, 0.02]}
  cartridge:
    sizes: {w: 0.2..0.27, d: 0.18..0.24}
    parts: [{box: [w, d, [0, t]], round: 0.012}, {box: [0.12, 0.02, [0, t + 0.055]], at: [0, 0.15*d, 0]}, {box: [0.035, 0.02, 0.01], at: [0.25*w, -0.2*d, t], mirror: x}]
  slanted: {parts: [{extrude: [[-d/2, 0], [d/2 - 0.03, 0], [d/2, 0.05], [0.03 - d/2, 0.05]], plane: yz, depth: w}]}
  tower: {sizes: {t: 0.15}, parts: [{box: [t, t, [0, 0.11|0.3]], corner: 0.005}, {cylinder: [0.11, 0.11, 0.01]}]}
