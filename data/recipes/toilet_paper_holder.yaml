name: toilet paper holder
aliases: [toilet roll holder]
parent: holder
keywords: [fitting, bathroom, wall, roll, toilet paper dispenser]
description: A short arm, spindle or case that carries a toilet roll.
sizes: {out: 0.07..0.085, loaded: 1|1|0}
define:
  roll:
    - {cylinder: [0.11, 0.11, 0.1], wall: 0.034, turn: [0, 90, 0], when: loaded}
variants:
  two posts:
    weight: 3
    parts:
      - {tube: [[0.075, 0, 0], [0.075, -out, 0], [0, -out, 0]], radius: 0.009, mirror: x}
      - {cylinder: [0.045, 0.045, 0.012], turn: [90, 0, 0], at: [0.075, 0, 0], mirror: x}
      - {use: roll, at: [0, -out, -0.01]}
  open arm:
    weight: 2
    parts:
      - {cylinder: [0.05, 0.05, 0.012], turn: [90, 0, 0]}
      - {tube: [[0, 0, 0], [0, -0.05, 0], [-0.075, -0.05, 0], [-0.075, -0.06, -0.08], [0.06, -0.06, -0.08], [0.07, -0.06, -0.065]], radius: 0.005}
      - {use: roll, at: [0, -0.06, -0.095]}
  with cover:
    parts:
      - {box: [0.13, 0.01, [-0.02, 0.07]]}
      - {extrude: [[0, 0.07], [-0.08, 0.065], [-0.13, 0.02], [-0.126, 0.018], [-0.078, 0.06], [0, 0.065]], plane: yz, depth: 0.13}
      - {tube: [[0.062, 0, 0], [0.062, -0.065, 0], [-0.06, -0.065, 0]], radius: 0.005}
      - {use: roll, at: [0, -0.065, -0.005]}
  standing:
    parts:
      - {cylinder: [0.18, 0.18, [0, 0.018]]}
      - {tube: [[0, 0, 0], [0, 0, 0.66], [0.15, 0, 0.66]], radius: 0.009}
      - {use: roll, at: [0.08, 0, 0.65]}
  jumbo drum:
    parts:
      - {cylinder: [0.28, 0.28, [0, 0.125]], taper: 0.92, turn: [90, 0, 0], step: [0.22, 0, 0], repeat: 1|2}
      - {box: [0.09, 0.003, [-0.22, 0]], at: [0, -0.06, 0]}
