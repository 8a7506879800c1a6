name: water cooler
aliases: [water dispenser]
parent: dispenser
keywords: [appliance, office, drinking water, bottle, taps]
description: A narrow cabinet with taps in a recess and an upturned bottle on top.
sizes: {w: 0.3..0.35, h: 0.92..1.05, square: 0.9}
parts:
  - {cylinder: [w, w, [0, h]], square: square}
  - {box: [0.68*w, [-w, -0.2*w], [h - 0.36, h - 0.1]], round: 0.02, cut: true}
  - {box: [0.03, 0.05, [h - 0.17, h - 0.08]], at: [0.05, -0.33*w, 0], mirror: x}
  - {box: [0.66*w, [-0.58*w, 0], 0.03], at: [0, 0, h - 0.36]}
define:
  bottle:
    - {revolve: [[0.05, 0], [0.06, 0.03], [0.135, 0.1], [0.135, 0.18], [0.127, 0.2], [0.135, 0.22], [0.135, 0.3], [0.127, 0.32], [0.135, 0.34], [0.13, 0.41], [0, 0.42]], at: [0, 0, h - 0.01]}
variants:
  bottled:
    weight: 4
    parts:
      - {use: bottle}
  plumbed in:
    sizes: {h: 1.05..1.25}
  countertop:
    sizes: {h: 0.42..0.5}
    parts:
      - {use: bottle}
  rounded:
    sizes: {square: 0.3}
    parts:
      - {use: bottle}
