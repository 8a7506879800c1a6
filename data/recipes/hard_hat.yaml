name: hard hat
aliases: [safety helmet, construction helmet]
parent: helmet
keywords: [headwear, building site, protection, worker, miner]
description: A stiff ribbed dome with a short peak or a brim all round.
sizes: {r: 0.1..0.112, h: 0.125..0.15}
define:
  peak: [{extrude: [[-r, -0.03], [-0.72*r, -1.2*r - 0.02], [0, -1.2*r - 0.05], [0.72*r, -1.2*r - 0.02], [r, -0.03], [0.65*r, -0.86*r], [0, -1.16*r], [-0.65*r, -0.86*r]], depth: 0.005}, {ring: 1.04*r, radius: 0.007, scale: [1, 1.2, 1]}]
parts:
  - {revolve: [[r, 0], [0.93*r, 0.45*h], [0.6*r, 0.85*h], [0, h]], wall: 0.004, smooth: true, scale: [1, 1.2, 1]}
  - {ring: r, radius: 0.008, sweep: 180, scale: [1.2, h/r, 2..3], turn: [90, 0, 90]}
variants:
  peaked: {weight: 3, parts: [{use: peak}]}
  full brim: {parts: [{revolve: [[r, 0], [r + 0.04, -0.012]], wall: 0.004, scale: [1, 1.2, 1]}]}
  with lamp: {parts: [{use: peak}, {cylinder: [0.055, 0.055, 0.045], turn: [90, 0, 0], at: [0, -1.2*r, 0.06]}]}
