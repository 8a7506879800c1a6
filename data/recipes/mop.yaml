name: mop
keywords: [cleaning, floor, household, janitor, wet]
description: A long pole with a bunch of strings or a flat pad at its foot.
sizes: {l: 1.15..1.4, s: 0.1..0.17}
parts: [{tube: [[0, 0, 0], [0, 0, l]], radius: 0.012}]
variants:
  string: {weight: 2, parts: [{cylinder: [0.08, 0.08, 0.05], taper: 0.6}, {tube: [[0.01, 0, 0], [0.055, 0, -0.06], [0.08, 0, -0.17], [s*(0.7..1.2), 0, -0.24]], radius: 0.016, smooth: true, around: 14, vary: true}]}
  flat: {parts: [{box: [0.35..0.48, 0.13, 0.025], corner: 0.02, turn: [0..30, 0, 0]}]}
  sponge: {parts: [{box: [0.26, 0.07, 0.07], round: 0.015}, {tube: [[0, 0, 0], [0, -0.04, 0.1], [0, -0.04, 0.45], [0, 0, 0.5]], radius: 0.007}]}
