name: petri dish
aliases: [culture dish]
parent: dish
keywords: [laboratory, biology, glassware, agar, science]
description: A very shallow, round, straight-sided dish with a loose lid.
sizes: {r: 0.03..0.06, h: r*(0.28..0.4)}
define:
  half: [{revolve: [[0, 0], [r, 0], [r, h]], wall: 0.001}]
parts: [{use: half}]
variants:
  open: {weight: 2}
  covered: {weight: 2, parts: [{use: half, scale: [1.04, 1.04, -0.7], at: [0, 0, 1.1*h]}]}
  lid ajar: {parts: [{use: half, scale: [1.04, 1.04, -0.7], turn: [0, 10, 0], at: [r, 0, 1.35*h]}]}
