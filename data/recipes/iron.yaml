name: iron
aliases: [clothes iron, flat iron]
keywords: [appliance, laundry, ironing, pressing, steam iron]
description: A pointed sole plate under a body with a loop handle.
sizes: {l: 0.24..0.3, w: 0.11..0.13, h: 0.13..0.16}
define:
  sole:
    - {extrude: [[-l/2, -0.42*w], [-0.15*l, -w/2], [0.15*l, -0.42*w], [0.36*l, -0.24*w], [l/2, 0], [0.36*l, 0.24*w], [0.15*l, 0.42*w], [-0.15*l, w/2], [-l/2, 0.42*w]], depth: [0, 0.4*h], taper: [0.88, 0.8]}
  steam:
    - {use: sole}
    - {tube: [[0.33*l, 0, 0.25*h], [0.17*l, 0, 0.8*h], [-0.1*l, 0, 0.92*h], [-0.46*l, 0, 0.85*h]], radius: [0.026, 0.017, 0.018], smooth: true}
    - {box: [[-0.53*l, -0.38*l], 0.85*w, [0.01, h]], taper: [1, 0.45], round: 0.01}
variants:
  flat:
    weight: 3
    parts:
      - {use: steam}
  on its heel:
    weight: 2
    parts:
      - {use: steam, turn: [0, -90, 0]}
  cast:
    sizes: {l: 0.16..0.2, w: 0.1, h: 0.11}
    parts:
      - {use: sole}
      - {tube: [[0.25*l, 0, 0.3*h], [0.28*l, 0, h], [-0.36*l, 0, h], [-0.33*l, 0, 0.3*h]], radius: 0.006}
      - {tube: [[0.22*l, 0, h], [-0.3*l, 0, h]], radius: 0.013}
  open handle:
    sizes: {l: 0.2..0.24, h: 0.11}
    parts:
      - {use: sole}
      - {tube: [[0.22*l, 0, 0.3*h], [0.15*l, 0, h], [-0.42*l, 0, h]], radius: 0.016}
