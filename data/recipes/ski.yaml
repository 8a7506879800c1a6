name: ski
keywords: [sport, winter, snow, skiing, bindings]
description: A long, narrow runner with an upturned tip and a binding, usually one of a pair.
sizes: {l: 1.5..1.85, w: 0.08..0.11}
define:
  ski:
    - {box: [w, [0.12 - l/2, l/2], [0, 0.014]], corner: 0.02}
    - {extrude: [[-w/2, 0], [-0.5*w, -0.07], [0, -0.15], [0.5*w, -0.07], [w/2, 0]], depth: 0.008, turn: [-24, 0, 0], at: [0, 0.13 - l/2, 0.006]}
    - {box: [0.06, 0.11, [0, 0.055]], round: 0.012, at: [0, -0.08, 0], step: [0, 0.36, 0], repeat: 2}
variants:
  pair: {weight: 3, parts: [{use: ski, at: [w*(0.7..1.3), 0, 0], mirror: x}]}
  single: {parts: [{use: ski}]}
  with poles: {parts: [{use: ski, at: [0.08, 0, 0], mirror: x}, {at: [0.24, 0, 0.02], mirror: x, parts: [{revolve: [[0.005, -0.6], [0.006, -0.52], [0.04, -0.51], [0.007, -0.5], [0.009, 0.48], [0.016, 0.49], [0.016, 0.6]], turn: [90, 0, 0]}]}]}
  upright: {parts: [{use: ski, turn: [-90, 0, 180], at: [0.7*w, 0, 0], mirror: x}]}
  cross country: {sizes: {l: 1.85..2.05, w: 0.048}, parts: [{use: ski, at: [0.07, 0, 0], mirror: x}]}
