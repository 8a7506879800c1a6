name: onion
parent: vegetable
keywords: [vegetable, bulb, food, produce, shallot]
description: A round bulb drawn up to a papery point, with a tuft of roots.
sizes: {r: 0.032..0.045, h: r*(1.8..2)}
parts:
  - {revolve: [[0, 0], [0.6*r, 0.1*h], [r, 0.48*h], [0.7*r, 0.84*h], [0.18*r, 1.03*h], [0.07*r, h*(1.15..1.3)]], smooth: true}
  - {cylinder: [0.35*r, 0.35*r, [-0.004, 0.003]]}
variants:
  globe: {weight: 3}
  flat: {sizes: {h: r*(1.35..1.55)}}
  long: {sizes: {r: 0.018..0.028, h: r*(2.6..3.2)}}
  half: {parts: [{box: [0.2, [-0.1, 0], 0.3], cut: true}]}
