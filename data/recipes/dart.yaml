name: dart
keywords: [game, pub, throwing, darts, flight]
description: A needle point on a slim barrel, with crossed flights at the tail.
sizes: {l: 0.14..0.165, r: 0.003..0.0045, w: 0.015..0.019, fin: 0.043}
parts:
  - {revolve: [[0.0002, 0], [0.001, 0.19*l], [r, 0.25*l], [r, 0.48*l], [0.0022, 0.53*l], [0.0013, 0.9*l]]}
  - {extrude: [[0, l - fin], [w, l - 0.45*fin], [0.9*w, l - 0.08*fin], [0.3*w, l], [0, l - 0.004]], plane: xz, depth: 0.0005, around: 4}
variants:
  standard: {weight: 2}
  slim: {sizes: {w: 0.011, r: 0.003}}
  bomb barrel: {sizes: {fin: 0.055}, parts: [{ellipsoid: [0.012, 0.012, [0.18*l, 0.5*l]]}]}
