name: flower
aliases: [blossom, bloom]
keywords: [plant, garden, petals, daisy, lily, poppy, orchid]
description: A head of petals on a thin stem with a few leaves.
sizes: {h: 1..2, petal: 0.25..0.42, nod: 0..60, unit: 0.15..0.3}
parts:
  - {tube: [[0, 0, 0], [0, 0.06, -0.3*h], [-0.1..0.1, 0.05, -h]], radius: 0.018, smooth: true, scale: unit}
  - {ellipsoid: [[0, 0.35..0.6], 0.12..0.2, 0.012], turn: [-25..25, -60..-20, 0], at: [0, 0, unit*(-h*(0.35..0.8))], around: 1|2|3, vary: true, scale: unit}
variants:
  daisy:
    weight: 3
    parts:
      - scale: unit
        turn: [nod, 0, 0]
        parts:
          - {ellipsoid: [0.6*petal, 0.6*petal, 0.1]}
          - {ellipsoid: [[0.04, petal + 0.05], 0.3*petal, 0.012], turn: [10, -20..5, 0], around: 10..16, vary: true}
  tulip:
    weight: 2
    parts: [{revolve: [[0, 0], [0.35*petal, 0.15*petal], [0.45*petal, 0.55*petal], [petal*(0.28..0.5), 1.15*petal]], smooth: true, open: true, turn: [nod/4, 0, 0], scale: unit}]
  lily:
    parts:
      - {parts: [{tube: [[0, 0, 0], [0.35*petal, 0, 0.7*petal], [1.1*petal, 0, 0.85*petal]], radius: [0.02, 0.09, 0.01], flatten: [0.3, 1, 0.2], smooth: true, around: 5|6}], turn: [nod, 0, 0], scale: unit}
  rose:
    parts:
      - {revolve: [[0, 0], [0.4*petal, 0.1*petal], [0.65*petal, 0.6*petal]], smooth: true, open: true, scale: [unit*(1 - 0.25*i), unit*(1 - 0.25*i), unit*(1 + 0.2*i)], turn: [nod/3, 0, 0], repeat: 4}
  spike:
    parts:
      - {ellipsoid: [0.13, 0.1, 0.1], turn: [0, -30, 0], at: [unit*(0.1 - 0.07*f), 0, 0], to: [unit*(0.1 - 0.07*f), 0, 0.6*unit], repeat: 7, around: 4, scale: unit}
      - {tube: [[0, 0, 0], [0, 0, 0.68]], radius: 0.016, scale: unit}
  poppy:
    parts:
      - {parts: [{ellipsoid: [[0, petal], petal, 0.015], turn: [12, -35..-20, 0], around: 4|5}, {ellipsoid: [0.1, 0.1, 0.14]}], turn: [nod/2, 0, 0], scale: unit}
