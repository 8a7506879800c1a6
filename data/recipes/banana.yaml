name: banana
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
