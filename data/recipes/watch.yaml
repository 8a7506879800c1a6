name: watch
aliases: [wristwatch]
keywords: [personal, time, accessory, smartwatch, pocket watch, strap]
description: A small round or square case on a strap, in a loop or laid flat.
sizes: {s: 0.034..0.046, t: 0.008..0.013, band: 0.018..0.023, boxy: 0}
define:
  case: [{cylinder: [s, s, t], square: boxy}, {tube: [[0, 0, 0], [s/2 + 0.004, 0, 0]], radius: 0.003}]
  looped: [{use: case, turn: [90, 0, 0], at: [0, -0.027, 0]}, {cylinder: [0.066, 0.054, band], wall: 0.003, turn: [0, 90, 0]}]
variants:
  fastened: {weight: 2, parts: [{use: looped}]}
  laid flat: {parts: [{use: case}, {box: [band, [-0.125, 0.095], 0.003], corner: 0.006, at: [0, 0, -0.003]}, {box: [band + 0.004, 0.014, 0.005], at: [0, 0.095, -0.002]}]}
  smart: {sizes: {boxy: 0.65}, parts: [{use: looped}]}
  pocket: {parts: [{ellipsoid: [0.05, 0.015, 0.05], square: 0.1}, {cylinder: [0.007, 0.007, [0, 0.034]]}, {ring: 0.008, radius: 0.0012, turn: [90, 0, 0], at: [0, 0, 0.037]}]}
