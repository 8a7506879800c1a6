name: strawberry
parent: fruit
keywords: [fruit, berry, food, produce, dessert]
description: A rounded cone under a star of small leaves.
sizes: {r: 0.014..0.021, h: r*(2.2..2.6), tip: 0.42}
define:
  berry:
    - {revolve: [[0, 0], [tip*r, 0.12*h], [0.88*r, 0.5*h], [r, 0.75*h], [0.65*r, 0.96*h], [0, 0.96*h]], smooth: true}
    - {ellipsoid: [[0, 0.95*r], 0.35*r, 0.001], turn: [0, -30..0, 0], at: [0, 0, 0.98*h], around: 7, vary: true}
    - {tube: [[0, 0, 0.95*h], [0.1*r, 0, h*(1.1..1.3)]], radius: 0.001}
variants:
  conical: {weight: 2, parts: [{use: berry}]}
  lying: {weight: 2, parts: [{use: berry, turn: [0, 70, 0]}]}
  plump: {sizes: {h: 1.95*r, tip: 0.55}, parts: [{use: berry}]}
  long: {sizes: {h: 3*r}, parts: [{use: berry}]}
