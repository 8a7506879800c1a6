name: pencil sharpener
aliases: [sharpener]
keywords: [stationery, desk, school, pencil, blade]
description: A small block or pot with a conical hole for a pencil.
sizes: {w: 0.015..0.018, l: 0.024..0.028}
define:
  wedge:
    - {extrude: [[-l/2, 0], [l/2, 0], [l/2, 0.008], [-l/2, 0.012]], plane: yz, depth: w}
    - {cylinder: [0.0085, 0.0085, [0, 0.9*l]], taper: 0.15, turn: [-90, 0, 0], at: [0, -0.51*l, 0.006], cut: true}
variants:
  wedge: {weight: 2, parts: [{use: wedge}]}
  double: {parts: [{use: wedge, at: [0.45*w, 0, 0], mirror: x}]}
  pot: {parts: [{revolve: [[0.015, 0], [0.018, 0.035], [0.019, 0.035], [0.018, 0.048], [0.0045, 0.05], [0.001, 0.028], [0, 0.028]]}]}
  crank: {parts: [{box: [0.065, 0.085, [0, 0.11]], round: 0.015}, {box: [0.055, 0.008, 0.055], round: 0.003, at: [0, -0.052, 0.078]}, {tube: [[0, -0.05, 0.08], [0, 0.052, 0.08], [0, 0.052, 0.04], [0, 0.08, 0.04]], radius: 0.005}]}
