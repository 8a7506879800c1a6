name: pen
keywords: [stationery, writing, desk, ballpoint, biro, fountain pen, stylus]
description: A slim barrel with a pointed tip and usually a pocket clip.
sizes:
  l: 0.13..0.15
  r: 0.004..0.006
define:
  clip:
    - {tube: [[0, 0, 0.95*l], [r + 0.003, 0, 0.94*l], [r + 0.002, 0, 0.68*l]], radius: 0.0012, flatten: [1, 1.6, 1]}
variants:
  ballpoint:
    weight: 3
    parts: [{revolve: [[0.0006, 0], [r, 0.13*l], [r, 0.93*l], [0.55*r, 0.93*l], [0.55*r, l]]}, {use: clip}]
  capped:
    weight: 2
    parts: [{revolve: [[0.8*r, 0], [r, 0.05*l], [r, 0.62*l], [1.25*r, 0.62*l], [1.15*r, 0.93*l], [0.5*r, l]]}, {use: clip}]
  fountain:
    sizes: {r: 0.006..0.0075}
    parts: [{revolve: [[0.0005, 0], [0.55*r, 0.11*l], [0.75*r, 0.14*l], [r, 0.4*l], [r, 0.8*l], [0.5*r, l]]}, {use: clip}]
  marker:
    sizes: {r: 0.007..0.011}
    parts: [{revolve: [[0.002, 0], [0.003, 0.06*l], [0.6*r, 0.08*l], [0.7*r, 0.22*l], [r, 0.23*l], [r, l]]}]
  gripped:
    parts: [{revolve: [[0.0006, 0], [r, 0.1*l], [1.3*r, 0.12*l], [1.1*r, 0.24*l], [1.3*r, 0.36*l], [r, 0.37*l], [r, 0.92*l], [0.5*r, 0.93*l], [0.5*r, l]]}, {use: clip}]
