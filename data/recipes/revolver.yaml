name: revolver
aliases: [six shooter]
parent: pistol
keywords: [weapon, firearm, western, cowboy, magnum]
description: A slim barrel in front of a fat cylinder, with a hammer and a curved grip.
sizes: {l: 0.1..0.15, r: 0.008..0.01}
parts:
  - {box: [[-0.03, 0.055], 0.016, [-0.028, 0.026]], round: 0.005}
  - {tube: [[0, 0, 0], [0.043, 0, 0]], radius: 0.021}
  - {tube: [[0.04, 0, 0.013], [0.05 + l, 0, 0.013]], radius: r}
  - {tube: [[0.04, 0, -0.002], [0.05 + 0.6*l, 0, -0.002]], radius: 0.005}
  - {box: [0.012, 0.003, 0.012], at: [0.04 + l, 0, 0.024]}
  - {tube: [[-0.015, 0, -0.005], [-0.05, 0, -0.035], [-0.065, 0, -0.1]], radius: [0.016, 0.017, 0.023], flatten: [1, 0.7, 1], smooth: true}
  - {tube: [[-0.02, 0, 0.015], [-0.042, 0, 0.034]], radius: 0.004}
  - {ring: 0.017, radius: 0.003, scale: [1.25, 1, 1.5], turn: [90, 0, 0], at: [0.002, 0, -0.038]}
variants:
  service: {weight: 2}
  long barrel: {sizes: {l: 0.17..0.21}}
  snub nose: {sizes: {l: 0.05..0.065}}
  magnum: {parts: [{box: [[0.05, 0.05 + l], 0.016, [-0.01, 0.024]], round: 0.004}]}
