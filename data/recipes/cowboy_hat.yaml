name: cowboy hat
aliases: [stetson]
parent: hat
keywords: [headwear, western, ranch, clothing, brim]
description: A tall, dented crown with a wide brim that curls up at the sides.
sizes: {r: 0.085..0.095, h: 0.11..0.14, brim: 0.085..0.11, curl: 25..42}
parts:
  - {revolve: [[1.25*r, 0], [r, 0], [0.85*r, 0.85*h], [0.55*r, h], [0, 0.8*h]], wall: 0.003, scale: [0.95, 1.15, 1]}
  - {extrude: [[-r, 0.6*r], [0, 1.3*r], [r, 0.6*r], [r, r + 0.75*brim], [0, 1.15*r + brim], [-r, r + 0.75*brim]], depth: 0.004, mirror: y}
  - {extrude: [[0, -r - 0.75*brim], [0.6*brim, -r - 0.2*brim], [brim, -0.5*r], [brim, 0.5*r], [0.6*brim, r + 0.2*brim], [0, r + 0.75*brim]], depth: 0.004, turn: [0, -curl, 0], at: [r, 0, 0], mirror: x}
variants:
  cattleman: {weight: 2}
  rolled: {sizes: {curl: 50..68}}
  flat brim: {sizes: {curl: 5..15, h: 0.095..0.11}}
  ten gallon: {sizes: {h: 0.16..0.2}}
