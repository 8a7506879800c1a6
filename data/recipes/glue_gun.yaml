name: glue gun
aliases: [hot glue gun]
keywords: [tool, craft, adhesive, hot melt, heat gun]
description: A small pistol with a pointed nozzle, a big trigger and a glue stick at the back.
sizes: {l: 0.11..0.16, r: l*(0.13..0.17), grip: l*(0.7..0.85)}
parts:
  - {revolve: [[0.8*r, -0.3*l], [r, 0], [r, 0.5*l], [0.5*r, 0.7*l], [0.3*r, 0.72*l], [0.06*r, 0.85*l]], scale: [0.8, 1, 1], turn: [90, 0, 0]}
  - {tube: [[0, 0.1*l, 0], [0, 0.3*l, -grip]], radius: 0.85*r, flatten: [0.75, 1, 1], ends: round}
  - {box: [0.012, 0.025, 0.45*grip], turn: [-10, 0, 0], at: [0, -0.07*l, -0.35*grip]}
  - {tube: [[0, 0, 0], [0, l*(0.45..0.85), 0]], radius: 0.005}
variants:
  plain: {}
  with stand: {parts: [{tube: [[0, -0.5*l, 0], [0.025, -0.6*l, -0.45*l], [0, -0.6*l, -0.45*l]], radius: 0.002, mirror: x}]}
  corded: {parts: [{tube: [[0, 0.3*l, -grip], [0, 0.45*l, -grip - 0.05], [0.02, l, -grip - 0.05]], radius: 0.003, smooth: true}]}
