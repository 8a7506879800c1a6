name: cash register
aliases: [till]
keywords: [shop, checkout, retail, point of sale, money, cashier]
description: A cash drawer under a sloping keyboard and a raised display.
sizes: {w: 0.33..0.43, d: 0.38..0.45, h: 0.09..0.12}
parts: [{box: [w, d, [0, h]], round: 0.005}]
define:
  keys:
    - {extrude: [[-0.42*d, h], [-0.42*d, h + 0.025], [0.1*d, h + 0.08], [0.15*d, h + 0.14], [0.46*d, h + 0.14], [0.46*d, h]], plane: yz, depth: 0.92*w}
    - {box: [0.55*w, 0.025, 0.015], at: [0.12*w, -0.34*d, h + 0.038], to: [0.12*w, 0, h + 0.075], repeat: 4}
    - {cylinder: [0.025, 0.025, [h, h + 0.24]], at: [0.25*w, 0.38*d, 0]}
    - {box: [0.17, 0.035, 0.065], at: [0.25*w, 0.38*d, h + 0.24]}
variants:
  electronic: {weight: 3, parts: [{use: keys}]}
  touch screen:
    weight: 2
    parts: [{box: [0.12, 0.12, [h, h + 0.17]], taper: 0.5, at: [0, 0.06, 0]}, {box: [0.35, 0.035, 0.26], turn: [-25, 0, 0], at: [0, 0.01, h + 0.2]}]
  antique:
    parts:
      - {extrude: [[-0.4*d, h], [-0.33*d, h + 0.13], [-0.15*d, h + 0.23], [0.1*d, h + 0.27], [0.1*d, h + 0.39], [0.4*d, h + 0.39], [0.45*d, h]], plane: yz, depth: 0.88*w}
      - {tube: [[0.4*w, 0, h + 0.13], [0.55*w, 0, h + 0.13], [0.55*w, -0.08, h + 0.05], [0.7*w, -0.08, h + 0.05]], radius: 0.009}
  drawer open: {parts: [{use: keys}, {box: [0.9*w, [-d/2 - 0.22, -d/2], [0.015, h - 0.015]], without: [top]}]}
