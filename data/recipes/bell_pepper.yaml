name: bell pepper
aliases: [capsicum, sweet pepper]
parent: vegetable
keywords: [pepper, vegetable, food, produce, paprika, salad]
description: A blocky, lobed pod with a thick stalk sunk in its top.
sizes: {r: 0.036..0.046, h: r*(2..2.4), lobes: 4}
parts:
  - {ellipsoid: [1.2*r, 1.25*r, [0, h]], square: 0.2, taper: 1.15, turn: [0, 4, 0], at: [0.36*r, 0, 0], around: lobes}
  - {tube: [[0, 0, 0.7*h], [0, 0, 1.08*h], [0.3*r, 0, 1.22*h]], radius: [0.007, 0.004], smooth: true}
variants:
  four lobed: {weight: 3}
  three lobed: {weight: 2, sizes: {lobes: 3}}
  long: {sizes: {h: r*(2.7..3.2), lobes: 3}}
  squat: {sizes: {h: 1.7*r, lobes: 5}}
