name: microwave
aliases: [microwave oven]
keywords: [appliance, kitchen, cooking, heating, countertop]
description: A low, wide box with a windowed door and a control panel at one side.
sizes:
  w: 0.44..0.6
  d: w*(0.68..0.85)
  h: w*(0.53..0.62)
parts:
  - {box: [w, d, [0, h]], round: 0.004..0.015}
  - {box: [0.56*w, 0.012, 0.62*h], at: [-0.13*w, -d/2, h/2], cut: true}
  - {cylinder: [0.03, 0.03, [-0.012, 0]], at: [0.42*w, 0.38*d, 0], mirror: xy}
variants:
  with handle:
    weight: 3
    parts: [{tube: [[0.22*w, -d/2, 0.15*h], [0.22*w, -d/2 - 0.035, 0.2*h], [0.22*w, -d/2 - 0.035, 0.8*h], [0.22*w, -d/2, 0.85*h]], radius: 0.008}]
  with dials:
    weight: 2
    parts: [{cylinder: [0.045, 0.045, 0.035], turn: [90, 0, 0], at: [0.38*w, -d/2, 0.35*h], step: [0, 0, 0.35*h], repeat: 2}]
  wide:
    sizes: {w: 0.7..0.78, d: 0.38..0.42, h: 0.3..0.43}
    parts: [{box: [0.02, 0.06, 0.7*h], at: [0.24*w, -d/2, h/2]}]
  open:
    parts:
      - {box: [0.66*w, [-d, 0.42*d], 0.78*h], at: [-0.12*w, 0, h/2], cut: true}
      - {box: [[0, 0.75*w], 0.025, [0, h]], turn: [0, 0, -(40..105)], at: [-w/2, -d/2, 0]}
  push button:
    weight: 2
    parts: [{box: [0.17*w, 0.01, 0.12*h], at: [0.37*w, -d/2, 0.15*h]}]
