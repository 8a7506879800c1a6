name: snowboard
keywords: [sport, winter, snow, board, bindings]
description: A long, waisted board with round, upturned ends and two bindings.
sizes: {l: 1.4..1.65, w: 0.28..0.31}
define:
  board:
    - {extrude: [[-0.43*w, 0], [0.43*w, 0], [w/2, l/2 - 0.17], [-w/2, l/2 - 0.17]], depth: 0.012, mirror: y}
    - {extrude: [[-w/2, 0], [w/2, 0], [0.44*w, 0.09], [0.25*w, 0.155], [0, 0.175], [-0.25*w, 0.155], [-0.44*w, 0.09]], depth: 0.01, turn: [16, 0, 0], at: [0, l/2 - 0.172, 0], mirror: y}
  bindings:
    - at: [0, 0.27, 0]
      mirror: y
      parts: [{box: [0.23, 0.12, [0, 0.025]], corner: 0.04}, {ring: 0.06, radius: 0.006, sweep: 180, scale: [1, 1, 15], turn: [0, 0, -90], at: [0.06, 0, 0.1]}, {ring: 0.06, radius: 0.006, sweep: 180, scale: [1, 1.5, 3], turn: [90, 0, 90], at: [-0.07, 0, 0.01], step: [0.09, 0, 0.02], repeat: 2}]
variants:
  with bindings: {weight: 2, parts: [{use: board}, {use: bindings}]}
  bare: {parts: [{use: board}]}
  upright: {parts: [{turn: [90, 0, 0], parts: [{use: board}, {use: bindings, chance: 0.6}]}]}
