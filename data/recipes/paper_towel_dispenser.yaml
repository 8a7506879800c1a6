name: paper towel dispenser
aliases: [towel dispenser]
parent: dispenser
keywords: [restroom, bathroom, wall, paper, hand drying]
description: A wall case with a sheet of paper hanging from its underside.
sizes: {w: 0.27..0.33, h: 0.32..0.42, d: 0.2..0.25}
parts:
  - {box: [0.2, 0.003, [-(0.04..0.18), 0.03]], at: [0, -0.5*d, 0], chance: 0.7}
variants:
  roll:
    weight: 3
    parts:
      - {extrude: [[0, 0], [-0.7*d, 0], [-d, 0.25*h], [-d, 0.7*h], [-0.85*d, 0.92*h], [-0.5*d, h], [0, h]], plane: yz, depth: w}
  folded sheets:
    weight: 2
    sizes: {d: 0.1..0.13}
    parts:
      - {extrude: [[0, 0], [-0.6*d, 0], [-d, 0.12*h], [-d, h], [0, h]], plane: yz, depth: w}
  with lever:
    parts:
      - {box: [w, [-d, 0], [0, h]], round: 0.035}
      - {tube: [[0.45*w, -0.6*d, 0.1], [0.45*w, -d - 0.05, 0.02]], radius: 0.014}
  centre pull:
    sizes: {w: 0.23}
    parts:
      - {revolve: [[0.03, 0], [w/2, 0.06], [w/2, 0.3], [0.4*w, 0.33]], at: [0, -d/2, 0]}
      - {box: [0.8*w, [-d/2, 0], [0.06, 0.31]]}
