name: walkie talkie
aliases: [two way radio, handheld radio]
parent: radio
keywords: [electronics, communication, transceiver, antenna, police]
description: An upright hand-sized case with a stubby aerial and a knob on top.
sizes: {w: 0.052..0.065, d: 0.03..0.04, h: 0.1..0.14, l: 0.06..0.1}
parts:
  - {box: [w, d, [0, h]], round: 0.004..0.012, taper: 1..1.12}
  - {tube: [[-0.3*w, 0, h - 0.01], [-0.3*w, 0, h + l]], radius: [0.007, 0.004], ends: round}
  - {cylinder: [0.015, 0.015, [0, h + 0.016]], at: [0.28*w, 0, 0]}
  - {box: [0.025, 0.008, [0.3*h, 0.85*h]], at: [0, d/2 + 0.004, 0], chance: 0.6}
variants:
  stubby: {}
  long aerial: {sizes: {l: 0.14..0.22}}
  field: {sizes: {w: 0.07..0.085, d: 0.045..0.06, h: 0.18..0.25, l: 0.15..0.3}}
