name: saucer
parent: dish
keywords: [tableware, crockery, tea, coffee, china]
description: A small, shallow dish with a hollow for a cup.
sizes: {r: 0.068..0.08, h: 0.014..0.02, square: 0}
parts:
  - {revolve: [[0, 0], [0.38*r, 0], [0.42*r, 0.15*h], [0.75*r, 0.42*h], [r, h]], wall: 0.003, square: square}
  - {ring: 0.45*r, radius: 0.002, at: [0, 0, -0.001]}
variants:
  tea: {weight: 3}
  espresso: {sizes: {r: 0.055..0.06, h: 0.012}}
  deep: {sizes: {h: 0.025..0.03}}
  square: {sizes: {square: 0.6}}
