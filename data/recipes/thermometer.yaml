name: thermometer
keywords: [medical, temperature, instrument, weather, fever, laboratory]
description: A thin stem with a bulb or probe at its foot, bare, in a case or on a board.
sizes: {l: 0.12..0.28}
variants:
  digital: {parts: [{tube: [[0, 0, 0], [0, 0, 0.125]], radius: [0.002, 0.004, 0.009, 0.011, 0.009], flatten: [1, 0.6, 1], ends: round}]}
  glass: {parts: [{tube: [[0, 0, 0], [0, 0, l]], radius: [0.002, 0.0035, 0.0035, 0.0035, 0.0035, 0.0035], ends: round}]}
  wall: {parts: [{box: [0.22*l, l, 0.008], corner: 0.05*l, turn: [90, 0, 0]}, {tube: [[0, -0.006, -0.38*l], [0, -0.006, 0.4*l]], radius: 0.003}, {ellipsoid: [0.014, 0.014, 0.016], at: [0, -0.006, -0.38*l]}]}
  bulb: {parts: [{tube: [[0, 0, 0], [0, 0, l]], radius: 0.07*l, ends: round}, {ellipsoid: [0.28*l, 0.28*l, 0.28*l]}]}
  dial probe: {parts: [{cylinder: [0.004, 0.004, [0, 0.13]]}, {cylinder: [0.045, 0.045, 0.01], at: [0, 0, 0.13]}]}
