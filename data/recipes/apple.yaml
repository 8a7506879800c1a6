name: apple
parent: fruit
keywords: [fruit, food, produce, orchard, snack]
description: A nearly round fruit, dimpled at both ends, with a short stalk.
sizes:
  r: 0.034..0.045
  h: r*(1.75..1.95)
  low: 0.8..0.9
parts:
  - {revolve: [[0, 0.07*h], [0.35*r, 0], [low*r, 0.22*h], [r, 0.58*h], [0.82*r, 0.88*h], [0.42*r, h], [0, 0.88*h]], smooth: true, scale: [1, 0.93..1, 1]}
  - {tube: [[0, 0, 0.86*h], [0.1*r, 0, h*(1.03..1.2)]], radius: 0.0015, bend: 25}
variants:
  round:
    weight: 3
  tall:
    sizes: {h: r*(2..2.2), low: 0.68..0.78}
  squat:
    sizes: {h: r*(1.5..1.7)}
  with a leaf:
    parts: [{ellipsoid: [[0, r], 0.45*r, 0.001], turn: [15, -25, 0], at: [0, 0, 1.02*h]}]
  half:
    parts: [{box: [0.2, [-0.1, -0.002], 0.3], cut: true}]
