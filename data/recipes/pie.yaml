name: pie
keywords: [food, dessert, bakery, pastry, tart, quiche]
description: A shallow round of pastry with a crimped edge and a domed or flat top.
sizes: {r: 0.1..0.13, h: 0.03..0.04, dome: 0.012..0.028}
define:
  whole:
    - {revolve: [[0.78*r, 0], [r, h], [0.88*r, h], [0.55*r, h + 0.7*dome], [0, h + dome]]}
    - {ellipsoid: [0.17*r, 0.28*r, 0.13*r], at: [0.95*r, 0, h], around: 20}
variants:
  covered: {weight: 3, parts: [{use: whole}]}
  open: {weight: 2, sizes: {dome: -0.004}, parts: [{use: whole}]}
  individual: {sizes: {r: 0.04..0.06, dome: 0.01}, parts: [{use: whole}]}
  cut: {parts: [{use: whole}, {extrude: [[0, 0], [0, -2*r], [1.8*r, -1.5*r]], depth: 0.3, cut: true}]}
  slice: {parts: [{extrude: [[0, 0], [r, -0.4*r], [1.07*r, 0], [r, 0.4*r]], depth: [0, h]}, {tube: [[r, -0.38*r, h], [1.07*r, 0, h], [r, 0.38*r, h]], radius: 0.008}]}
