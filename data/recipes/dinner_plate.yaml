name: dinner plate
parent: plate
keywords: [tableware, crockery, dining, china, place setting]
description: A large, nearly flat plate for a main course.
sizes: {r: 0.125..0.145, h: 0.018..0.028, well: r*(0.62..0.72)}
variants:
  rimmed: {weight: 3, parts: [{revolve: [[0, 0], [well, 0], [well + 0.1*r, 0.7*h], [r, h]], wall: 0.004}, {ring: 0.85*well, radius: 0.003}]}
  coupe: {weight: 2, parts: [{revolve: [[0, 0], [well, 0.05*h], [0.88*r, 0.45*h], [r, h]], wall: 0.004, smooth: true}]}
  lipped: {parts: [{revolve: [[0, 0], [0.96*r, 0], [r, 0.8*h]], wall: 0.005}]}
  square: {parts: [{revolve: [[0, 0], [well, 0], [r, h]], wall: 0.004, square: 0.8}]}
