name: acorn
keywords: [oak, nut, seed, autumn, forest]
description: A smooth oval nut in a rough cup with a short stalk.
sizes: {r: 0.007..0.012, h: r*(2.6..3.2), cap: 0.36}
parts:
  - {revolve: [[0, -0.05*h], [0.2*r, 0.03*h], [0.8*r, 0.22*h], [r, 0.55*h], [0.9*r, 0.85*h]], smooth: true}
  - {revolve: [[1.1*r, h*(1 - cap)], [1.1*r, h*(1 - 0.6*cap)], [0.7*r, 0.97*h], [0, 1.03*h]], smooth: true}
  - {tube: [[0, 0, h], [0.25*r, 0, h + r*(0.5..1)]], radius: 0.13*r}
variants:
  common: {weight: 2}
  round: {sizes: {h: 2.2*r, cap: 0.45}}
  long: {sizes: {h: 3.8*r, cap: 0.28}}
