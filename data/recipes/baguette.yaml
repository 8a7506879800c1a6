name: baguette
aliases: [french stick, french bread]
parent: bread
keywords: [food, bakery, loaf, baked, french]
description: A long, thin loaf with slanting cuts along its top.
sizes: {l: 0.5..0.62, r: 0.027..0.033, tip: 0.7, cuts: 5}
parts:
  - {tube: [[-l/2, 0, 0], [0, 0.006, 0], [l/2, 0, 0]], radius: [tip*r, r, r, r, r, tip*r], flatten: [1, 1, 0.8], ends: round}
  - {ellipsoid: [0.09, 0.02, 0.018], turn: [0, 0, 25], at: [-0.36*l, 0, 0.8*r], to: [0.36*l, 0, 0.8*r], repeat: cuts, cut: true}
variants:
  long: {weight: 3}
  half: {sizes: {l: 0.22..0.3, cuts: 3}}
  pointed: {sizes: {tip: 0.3}}
  thick: {sizes: {l: 0.38..0.45, r: 0.042, cuts: 4}}
