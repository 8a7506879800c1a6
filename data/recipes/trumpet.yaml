name: trumpet
keywords: [musical instrument, brass, jazz, cornet, bugle, horn]
description: A long loop of tube with three valves, flaring to a bell in front.
sizes: {l: 0.46..0.52, bell: 0.058..0.066, drop: 0.085, valves: 1}
parts:
  - {revolve: [[0.007, 0.12*l], [0.009, 0.6*l], [0.017, 0.84*l], [0.032, 0.95*l], [bell, l]], open: true, smooth: true, turn: [0, 90, 0]}
  - {ring: drop/2, radius: 0.0065, sweep: 180, turn: [90, -90, 0], at: [0.14*l, 0, -drop/2]}
  - {ring: drop/2, radius: 0.0065, sweep: 180, turn: [90, 90, 0], at: [0.72*l, -0.02, -drop/2]}
  - {tube: [[0.14*l, 0, -drop], [0.72*l, -0.02, -drop]], radius: 0.0065}
  - {revolve: [[0.013, -0.02], [0.005, 0], [0.006, 0.72*l]], turn: [0, 90, 0], at: [0, -0.02, 0]}
  - {revolve: [[0.01, -drop - 0.02], [0.01, 0.015], [0.003, 0.017], [0.003, 0.035], [0.009, 0.037]], at: [0.36*l, -0.01, 0], step: [0.026, 0, 0], repeat: 3, when: valves}
variants:
  orchestral: {weight: 3}
  cornet: {sizes: {l: 0.34..0.38, drop: 0.11}}
  bugle: {sizes: {valves: 0, l: 0.3..0.44}}
  flugelhorn: {sizes: {l: 0.43, drop: 0.15, bell: 0.078}}
