name: shower head
keywords: [fitting, bathroom, plumbing, spray, rose, handset]
description: A perforated disc or bell on an arm or a handle.
sizes: {r: 0.04..0.075}
define:
  rose:
    - {revolve: [[r, -0.06], [r, -0.048], [0.4*r, -0.025], [0.012, -0.01], [0.014, 0.01]]}
  flange:
    - {cylinder: [0.06, 0.06, 0.012], turn: [90, 0, 0]}
variants:
  on a bent arm:
    weight: 3
    parts:
      - {use: flange}
      - {tube: [[0, 0, 0], [0, -0.08, 0], [0, -0.14, -0.045]], radius: 0.01, smooth: true}
      - {use: rose, turn: [-42, 0, 0], at: [0, -0.14, -0.045]}
  handset:
    weight: 3
    sizes: {r: 0.04..0.06}
    parts:
      - {tube: [[0, 0.02, 0], [0, 0.015, 0.12], [0, -0.01, 0.2]], radius: [0.011, 0.014, 0.015], smooth: true}
      - {revolve: [[r, -0.015], [r, -0.003], [0, 0.02]], turn: [-65, 0, 0], at: [0, -0.022, 0.21]}
  rain:
    weight: 2
    sizes: {r: 0.1..0.15}
    parts:
      - {use: flange}
      - {tube: [[0, 0, 0], [0, -0.32, 0], [0, -0.36, -0.02], [0, -0.36, -0.08]], radius: 0.011}
      - {cylinder: [2*r, 2*r, 0.012], square: 0|1, at: [0, -0.36, -0.085]}
  ceiling:
    sizes: {r: 0.09..0.13}
    parts:
      - {use: rose}
      - {cylinder: [0.022, 0.022, [0, 0.15]]}
      - {cylinder: [0.06, 0.06, [0.15, 0.16]]}
