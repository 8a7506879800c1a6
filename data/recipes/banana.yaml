name: banana
parent: fruit
keywords: [fruit, food, produce, tropical, plantain]
description: A long, curved fruit that tapers to a stalk, alone or in a bunch.
sizes:
  l: 0.15..0.22
  r: 0.016..0.02
  curve: 0.2..0.32
define:
  fruit:  # The stalk is at the origin.
    - tube: [[0, 0, 0], [0.05*l, 0, -0.35*curve*l], [0.2*l, 0, -0.8*curve*l], [0.5*l, 0, -1.1*curve*l], [0.82*l, 0, -0.8*curve*l], [l, 0, -0.25*curve*l]]
      radius: [0.005, 0.006, 0.9*r, r, 0.9*r, 0.004]
      smooth: true
variants:
  curved:
    weight: 3
    parts: [{use: fruit}]
  nearly straight:
    weight: 2
    sizes: {curve: 0.1..0.2}
    parts: [{use: fruit}]
  bunch:
    sizes: {count: 3|4|5}
    parts: [{use: fruit, around: count, arc: 18*(count - 1)}]
  on its side:
    weight: 2
    parts: [{use: fruit, turn: [90, 0, 0]}]
  peeled:
    parts:
      - {tube: [[0.1*l, 0, 0], [0, 0, 0.45*l], [0.1*l, 0, 0.9*l]], radius: [0.005, r, r, 0.8*r, 0.6*r], smooth: true, ends: round}
      - {tube: [[0.6*r, 0, 0.45*l], [1.7*r, 0, 0.54*l], [2.8*r, 0, 0.42*l], [3.2*r, 0, 0.2*l]], radius: [0.012, 0.013, 0.004], flatten: [0.3, 1, 0.3], smooth: true, around: 3|4}
