name: paper bag
parent: bag
keywords: [packaging, grocery bag, lunch bag, takeaway, kraft, shop]
description: A flat-bottomed bag of stiff paper, open or folded shut.
sizes: {w: 0.2..0.32, d: w*(0.5..0.62), h: w*(1.2..1.6)}
variants:
  open: {weight: 3, parts: [{box: [w, d, [0, h]], taper: [1, 0.8..1.1], without: [top]}]}
  folded:
    weight: 2
    sizes: {w: 0.12..0.2}
    parts: [{box: [w, d, [0, 0.55*h]]}, {box: [w, d, [0.55*h, h]], taper: [1, 0.04]}, {box: [w, 0.005, [0, 0.15*h]], turn: [60..130, 0, 0], at: [0, 0, h]}]
  with handles:
    weight: 2
    parts: [{box: [w, d, [0, h]], without: [top]}, {ring: 0.05, radius: 0.003, sweep: 180, scale: [1, 1.8, 1], turn: [90, 0, 0], at: [0, d/2, h], mirror: y}]
  rolled: {sizes: {w: 0.12..0.2}, parts: [{box: [w, d, [0, h]], taper: [1, 0.2], round: 0.01}, {tube: [[-w/2, 0, h], [w/2, 0, h]], radius: 0.014}]}
