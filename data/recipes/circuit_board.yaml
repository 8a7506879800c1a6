name: circuit board
aliases: [pcb, printed circuit board]
keywords: [electronics, chip, motherboard, arduino, raspberry pi, graphics card]
description: A thin board studded with chips, capacitors and connectors.
sizes: {w: 0.07..0.1, d: w*(0.6..0.8), s: 0.014, chips: 5}
parts:
  - {box: [w, d, 0.0016]}
  - {box: [s*(0.5..1.5), s*(0.5..1.5), [0, 0.003]], at: [w*(-0.35..0.35), d*(-0.3..0.3), 0], repeat: chips, vary: true}
  - {cylinder: [0.007, 0.007, [0, 0.01]], at: [w*(-0.4..0.4), d*(-0.4..0.4), 0], repeat: 3, vary: true}
  - {box: [1.2*s, s, [0, 0.9*s]], at: [0.5*s - w/2, -0.3*d, 0], to: [0.5*s - w/2, 0.3*d, 0], repeat: 2|3}
  - {box: [0.6*w, 0.005, [0, 0.009]], at: [0.1*w, 0.44*d, 0]}
variants:
  single board: {}
  motherboard: {sizes: {w: 0.24..0.3, s: 0.035, chips: 9}, parts: [{box: [0.13, 0.008, [0, 0.012]], at: [0.04, -0.4*d, 0], step: [0, 0.02, 0], repeat: 4}]}
  module: {sizes: {w: 0.04..0.06, d: 0.5*w, s: 0.007, chips: 3}}
