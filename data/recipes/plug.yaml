name: plug
aliases: [power plug, electric plug, mains plug]
keywords: [electronics, mains, prongs, cord, connector, adapter]
description: A moulded body with two or three pins and a stub of cable.
sizes: {w: 0.024..0.036, l: 0.025..0.04}
define:
  cord: [{tube: [[0, 0, 0], [0, l + 0.015, 0], [0, l + (0.02..0.08), 0]], radius: [0.007, 0.0035, 0.0035], bend: 30}]
variants:
  flat pins: {parts: [{box: [w, 0.018, [0, l]], round: 0.004, taper: 0.7, turn: [-90, 0, 0]}, {box: [0.0015, [-0.017, 0], 0.0065], at: [0.0064, 0, 0], mirror: x}, {use: cord}]}
  round pins: {parts: [{revolve: [[0.018, 0], [0.018, 0.018], [0.008, l + 0.01]], turn: [-90, 0, 0]}, {tube: [[0.0095, 0, 0], [0.0095, -0.019, 0]], radius: 0.0024, mirror: x}, {use: cord}]}
  three pins:
    parts:
      - {box: [0.05, [0, 0.022], 0.05], round: 0.007, taper: [0.6, 1]}
      - {box: [0.0064, [-0.018, 0], 0.004], at: [0.011, 0, -0.009], mirror: x}
      - {box: [0.004, [-0.023, 0], 0.008], at: [0, 0, 0.013]}
      - {tube: [[0, 0.011, 0], [0, 0.011, -0.06]], radius: 0.004}
  jack: {parts: [{revolve: [[0.001, -0.03], [0.003, -0.027], [0.002, -0.024], [0.003, -0.022], [0.003, 0], [0.007, 0], [0.007, l]], turn: [-90, 0, 0]}, {use: cord}]}
