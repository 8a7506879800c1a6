name: saxophone
aliases: [sax]
keywords: [musical instrument, woodwind, jazz, alto, tenor]
description: A widening tube with a bent neck, keys along it and an upturned bell.
sizes: {s: 0.95..1.05, neck: 0.16}
define:
  curved:
    - {tube: [[0, neck, 0.63], [0, 0.05, 0.62], [0, 0, 0.54], [0, 0, 0.3], [0, 0, 0.1], [0, -0.055, 0.035], [0, -0.11, 0.1], [0, -0.12, 0.2]], radius: [0.007, 0.012, 0.024, 0.034, 0.043], smooth: true}
    - {revolve: [[0.042, 0], [0.048, 0.05], [0.07, 0.09]], open: true, smooth: true, turn: [28, 0, 0], at: [0, -0.117, 0.19]}
    - {cylinder: [0.042 - 0.02*f, 0.042 - 0.02*f, 0.014], turn: [90, 0, 55], at: [0.03, -0.02, 0.13], to: [0.016, -0.01, 0.5], repeat: 8}
    - {tube: [[-0.035, 0, 0.12], [-0.02, 0, 0.52]], radius: 0.004}
variants:
  alto: {weight: 2, parts: [{use: curved, scale: s}]}
  tenor: {sizes: {s: 1.2..1.3, neck: 0.2}, parts: [{use: curved, scale: s}]}
  soprano: {parts: [{revolve: [[0.045, 0], [0.028, 0.05], [0.007, 0.66]], wall: 0.002}, {cylinder: [0.024, 0.024, 0.01], turn: [90, 0, 0], at: [0, -0.026, 0.12], to: [0, -0.014, 0.48], repeat: 9}]}
