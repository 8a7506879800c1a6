name: succulent
parent: plant
keywords: [aloe, agave, echeveria, rosette, desert, houseplant]
description: A rosette of thick, pointed leaves, often in a small pot.
sizes: {l: 0.05..0.1, wide: 0.24, low: 12}
define:
  rosette:
    - {tube: [[0, 0, 0], [0.55*l, 0, 0], [l, 0, 0.12*l]], radius: [0.4*wide*l, wide*l, 0.02*l], flatten: [1, 1, 0.4], smooth: true, scale: 1 - 0.45*f, turn: [0, -low - (80 - low)*f, 137.5*i], repeat: 22}
  pot:
    - {cylinder: [l, l, [-l, 0.05*l]], taper: 1.35}
variants:
  potted:
    weight: 2
    parts:
      - {parts: [{use: rosette}, {use: pot}]}
  rosette:
    weight: 2
    parts:
      - {use: rosette}
  agave:
    sizes: {l: 0.4..1, wide: 0.1, low: 20}
    parts:
      - {use: rosette}
  potted aloe:
    sizes: {l: 0.15..0.3, wide: 0.08, low: 45}
    parts:
      - {parts: [{use: rosette}, {use: pot, scale: 0.5}]}
