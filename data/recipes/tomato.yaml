name: tomato
parent: vegetable
keywords: [vegetable, fruit, food, produce, salad]
description: A smooth, slightly flattened ball with a star of sepals on top.
sizes: {r: 0.03..0.04, h: r*(1.6..1.8)}
define:
  smooth: [{revolve: [[0, 0], [0.6*r, 0.1*h], [r, 0.52*h], [0.8*r, 0.88*h], [0.35*r, h], [0, 0.94*h]], smooth: true}]
parts:
  - {ellipsoid: [[0, 0.55*r], 0.14*r, 0.001], turn: [0, -18, 0], at: [0, 0, 0.96*h], around: 5}
  - {tube: [[0, 0, 0.85*h], [0.05*r, 0, h + 0.25*r]], radius: 0.05*r}
variants:
  round: {weight: 3, parts: [{use: smooth}]}
  beefsteak: {sizes: {r: 0.045..0.055, h: 1.3*r}, parts: [{ellipsoid: [1.3*r, 1.1*r, [0, h]], at: [0.36*r, 0, 0], around: 7}]}
  plum: {sizes: {r: 0.022..0.027, h: 2.8*r}, parts: [{use: smooth}]}
  cherry: {sizes: {r: 0.012..0.016, h: 1.9*r}, parts: [{use: smooth}]}
