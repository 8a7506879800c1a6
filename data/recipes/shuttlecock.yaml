name: shuttlecock
aliases: [badminton birdie]
keywords: [sport, badminton, feathers, birdie, cork]
description: An open cone of feathers on a small, round cork.
sizes: {r: 0.029..0.034, h: 0.083..0.092}
define:
  cork: [{revolve: [[0, 0], [0.009, 0.003], [0.0135, 0.012], [0.0135, 0.025]]}]
  feathered:
    - {use: cork}
    - {around: 16, parts: [{tube: [[0.011, 0, 0.024], [0.55*r, 0, 0.55*h], [0.85*r, 0, 0.83*h], [r, 0, h]], radius: [0.001, 0.0015, 0.007, 0.003], flatten: [0.2, 1, 0.2]}]}
    - {ring: 0.016, radius: 0.0007, at: [0, 0, 0.042]}
variants:
  feathered: {parts: [{use: feathered}]}
  plastic: {parts: [{use: cork}, {revolve: [[0.011, 0.024], [r, h]], open: true}]}
  cork up: {parts: [{use: feathered, turn: [180, 0, 0]}]}
