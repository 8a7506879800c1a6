name: egg
keywords: [food, chicken, breakfast, ovoid, easter egg, shell]
description: A smooth oval, blunter at one end.
sizes: {r: 0.02..0.023, h: r*(2.55..2.8)}
define:
  shell: [{revolve: [[0, 0], [0.55*r, 0.06*h], [0.92*r, 0.25*h], [r, 0.45*h], [0.85*r, 0.72*h], [0.48*r, 0.93*h], [0, h]], smooth: true}]
variants:
  upright: {weight: 2, parts: [{use: shell}]}
  lying: {weight: 2, parts: [{use: shell, turn: [0, 90, 0]}]}
  round: {sizes: {h: 2.4*r}, parts: [{use: shell}]}
  goose: {sizes: {r: 0.027..0.03, h: 3*r}, parts: [{use: shell, turn: [0, 90, 0]}]}
