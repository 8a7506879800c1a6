name: rose
parent: flower
keywords: [garden, bloom, stem, petals, valentine]
description: A tight head of cupped petals on a long stem with a few leaves.
sizes: {h: 0.25..0.5, r: 0.028..0.042, open: 18}
define:
  head:
    - {ellipsoid: [r, r, [0, 1.5*r]]}
    - {ellipsoid: [0.12*r, 1.2*r, [0, 1.45*r]], turn: [0, open*(0.3 + 1.2*f), 137*i], at: [0.3*r*cos(137*i), 0.3*r*sin(137*i), 0], repeat: 12}
  stem:
    - {tube: [[0, 0, 0], [0.01, 0, -h/2], [0, 0, -h]], radius: 0.003, smooth: true}
    - {ellipsoid: [[0, 0.07], 0.035, 0.002], turn: [-20..20, -45..-15, 0], at: [0.005, 0, -h*(0.2..0.6)], around: 2..4, vary: true}
parts:
  - {use: head}
variants:
  long stemmed:
    weight: 2
    parts:
      - {use: stem}
  full blown:
    sizes: {open: 42, h: 0.15..0.3}
    parts:
      - {use: stem}
  bud:
    sizes: {open: 2, r: 0.02}
    parts:
      - {use: stem}
  head alone: {sizes: {open: 40}}
