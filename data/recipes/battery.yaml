name: battery
keywords: [electronics, power, cell, aa battery, nine volt, car battery]
description: A round cell with a nub on top, or a block with two terminals.
sizes: {r: 0.0072, h: 0.0505}
define:
  cell: [{revolve: [[0.92*r, 0], [r, 0.001], [r, h - 0.003], [0.9*r, h - 0.002], [0.36*r, h - 0.002], [0.36*r, h]]}]
variants:
  slim cell: {weight: 3, sizes: {r: 0.0052..0.009, h: 0.03 + 3.3*r}, parts: [{use: cell}]}
  fat cell: {weight: 2, sizes: {r: 0.013..0.017, h: 3.7*r}, parts: [{use: cell}]}
  nine volt: {parts: [{box: [0.026, 0.017, [0, 0.045]], corner: 0.002}, {cylinder: [0.007, 0.007, [0, 0.0485]], at: [0.0064, 0, 0], mirror: x}]}
  car:
    sizes: {w: 0.21..0.33}
    parts: [{box: [w, 0.17, [0, 0.17]]}, {box: [w + 0.008, 0.178, [0.16, 0.19]], round: 0.004}, {cylinder: [0.02, 0.02, [0, 0.215]], at: [0.4*w, -0.05, 0], mirror: x}]
