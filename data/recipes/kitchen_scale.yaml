name: kitchen scale
aliases: [food scale]
keywords: [kitchen, weighing, baking, appliance, measure]
description: A flat weighing platform, or a dial body under a bowl.
sizes: {w: 0.14..0.18, h: 0.13..0.18}
define:
  bowl: [{revolve: [[0, 0], [0.06, 0.005], [0.1, 0.035], [0.11, 0.06]], wall: 0.002}]
variants:
  digital: {weight: 2, parts: [{box: [w, 1.35*w, [0, 0.025]], round: 0.008, corner: 0.025}, {cylinder: [0.92*w, 0.92*w, [0.02, 0.035]], square: 0|0.8, at: [0, 0.17*w, 0]}]}
  dial:
    weight: 2
    parts:
      - {box: [w, w, [0, h]], taper: 0.72, round: 0.012}
      - {cylinder: [0.85*h, 0.85*h, 0.03], turn: [83, 0, 0], at: [0, -0.44*w, 0.52*h]}
      - {cylinder: [0.03, 0.03, [h, h + 0.025]]}
      - {use: bowl, at: [0, 0, h + 0.025]}
  digital with a bowl: {parts: [{box: [w, 1.3*w, [0, 0.035]], round: 0.01}, {use: bowl, at: [0, 0.02, 0.035]}]}
