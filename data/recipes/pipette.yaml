name: pipette
keywords: [laboratory, chemistry, liquid, eyedropper, science, dropper]
description: A thin tube that draws to a fine tip, under a bulb or a plunger grip.
sizes: {l: 0.07..0.13, r: 0.003..0.0045}
variants:
  dropper: {weight: 2, parts: [{revolve: [[0.3*r, 0], [r, 0.2*l], [r, l]]}, {tube: [[0, 0, l], [0, 0, l + 0.028]], radius: [1.5*r, 1.4*r, 2*r], ends: round}]}
  micro: {parts: [{revolve: [[0.0005, 0], [0.004, 0.05], [0.007, 0.13], [0.014, 0.14], [0.015, 0.23], [0.003, 0.235], [0.003, 0.26], [0.009, 0.26], [0.009, 0.268]]}, {tube: [[0, 0, 0.225], [0.028, 0, 0.225], [0.036, 0, 0.212]], radius: 0.005}]}
  volumetric: {parts: [{revolve: [[0.001, 0], [r, 0.03], [r, 0.15], [0.011, 0.17], [0.011, 0.24], [r, 0.26], [r, 0.42]]}]}
  collared: {sizes: {l: 0.06}, parts: [{revolve: [[0.3*r, 0], [r, 0.2*l], [r, l], [0.011, l], [0.011, l + 0.014], [0.006, l + 0.015], [0.007, l + 0.035], [0, l + 0.041]]}]}
