name: catapult
keywords: [weapon, siege engine, medieval, trebuchet, onager, mangonel]
description: A timber frame with a long throwing arm that ends in a cup.
sizes: {l: 2.4..3.6, lift: 15..55, h: 0.42}
parts:
  - scale: l
    parts:
      - {box: [0.05, 1, 0.06], at: [0.22, 0, 0.1], mirror: x}
      - {box: [0.46, 0.05, 0.05], at: [0, -0.45, 0.1], to: [0, 0.45, 0.1], repeat: 3}
      - {tube: [[0.22, -0.42, 0.1], [0.22, -0.08, h], [0.22, -0.08 + 0.9*(h - 0.42), 0.1]], radius: 0.024, square: 1, mirror: x}
      - {box: [0.5, 0.055, 0.055], at: [0, -0.08, h]}
      - {cylinder: [0.2, 0.2, 0.04], turn: [0, 90, 0], at: [0.27, 0.34, 0.1], mirror: xy, chance: 0.8}
variants:
  torsion: {weight: 2, parts: [{scale: l, turn: [lift, 0, 0], at: [0, 0, 0.1*l], parts: [{box: [0.04, [0, 0.62], 0.04]}, {revolve: [[0, -0.03], [0.06, -0.01], [0.085, 0.05]], wall: 0.01, at: [0, 0.68, 0]}]}]}
  counterweight: {sizes: {l: 4..6, h: 0.75}, parts: [{scale: l, at: [0, -0.08*l, h*l], parts: [{box: [0.04, [-0.25, 0.85], 0.04], turn: [lift, 0, 0]}, {box: [0.25, 0.22, [-0.28, 0]], taper: 0.6, at: [0, -0.22*cos(lift), -0.22*sin(lift)]}]}]}
