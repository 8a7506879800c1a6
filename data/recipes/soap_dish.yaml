name: soap dish
aliases: [soap holder]
parent: holder
keywords: [bathroom, soap, tray, washbasin, shower]
description: A small, shallow tray for a bar of soap.
sizes: {w: 0.11..0.15, d: 0.08..0.1, h: 0.018..0.03, square: 0}
parts:
  - {revolve: [[0, 0], [0.38, 0], [0.46, 0.4*h], [0.5, h]], wall: 0.004, square: square, scale: [w, d, 1]}
  - {box: [0.62*w, 0.55*d, [0.004, 0.032]], round: 0.012, chance: 0.35}
variants:
  oval:
    weight: 2
  oblong:
    weight: 2
    sizes: {square: 0.85}
    parts:
      - {box: [0.004, 0.6*d, [0, 0.009]], at: [-0.25*w, 0, 0], to: [0.25*w, 0, 0], repeat: 5}
  wall tile:
    sizes: {square: 0.7}
    parts:
      - {box: [1.1*w, 0.012, [-0.015, 0.085]], at: [0, 0.45*d, 0]}
  on a bracket:
    sizes: {d: w}
    parts:
      - {tube: [[0, 0.45*d, 0.015], [0, 0.7*d, 0.015]], radius: 0.007}
      - {cylinder: [0.05, 0.05, 0.01], turn: [90, 0, 0], at: [0, 0.7*d, 0.015]}
