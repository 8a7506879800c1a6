name: bread
aliases: [loaf, loaf of bread, bread loaf]
keywords: [food, bakery, baked, sourdough, sandwich loaf, crust]
description: A loaf, tin-shaped with a domed top, oval, round or long.
sizes: {l: 0.2..0.3, w: 0.1..0.125, h: 0.1..0.125}
define:
  dome: [{revolve: [[0.85*w, 0], [w, 0.25*h], [0.75*w, 0.75*h], [0, h]], smooth: true, scale: [long, 1, 1]}]
  tin: [{extrude: [[-0.44*w, 0], [0.44*w, 0], [0.47*w, 0.62*h], [0.54*w, 0.74*h], [0.42*w, 0.92*h], [0, h], [-0.42*w, 0.92*h], [-0.54*w, 0.74*h], [-0.47*w, 0.62*h]], plane: yz, depth: l}]
variants:
  tin: {weight: 3, parts: [{box: [l, w, [0, 0.75*h]], round: 0.01, taper: 1.06}, {ellipsoid: [1.1*l, 1.15*w, 0.6*h], square: 0.5, at: [0, 0, 0.72*h]}]}
  oval:
    weight: 3
    sizes: {w: 0.06..0.075, h: 0.07..0.095}
    parts: [{use: dome, sizes: {long: l/w/1.8}}, {ellipsoid: [0.02, 1.6*w, 0.035], turn: [0, 0, 30], at: [-0.22*l, 0, h], to: [0.22*l, 0, h], repeat: 3, cut: true}]
  round: {weight: 2, sizes: {w: 0.085..0.11, h: 0.08..0.11}, parts: [{use: dome, sizes: {long: 1}}]}
  cut: {parts: [{use: tin}, {parts: [{use: tin, sizes: {l: 0.013}}], turn: [0, -20, 0], at: [l/2 + 0.045, 0, 0]}]}
  long: {parts: [{tube: [[-l, 0, 0], [l, 0, 0]], radius: [0.022, 0.035, 0.035, 0.022], flatten: [1, 1, 0.8], ends: round}]}
  slice: {parts: [{use: tin, sizes: {l: 0.013}, turn: [0, 90, 0]}]}
