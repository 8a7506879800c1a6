name: thermos
aliases: [vacuum flask, thermos flask, thermos bottle]
parent: bottle
keywords: [drink, insulated, coffee, camping, travel mug, flask]
description: A tall insulated cylinder whose lid is a cup.
sizes: {r: 0.036..0.045, h: r*(6.2..7.4)}
define:
  stepped: [{revolve: [[r, 0], [r, 0.72*h], [0.85*r, 0.78*h], [0.93*r, 0.79*h], [0.8*r, h]]}]
variants:
  bullet: {weight: 2, parts: [{revolve: [[0.95*r, 0], [r, 0.02*h], [r, 0.77*h], [0.93*r, 0.78*h], [r, 0.79*h], [0.9*r, 0.94*h], [0.6*r, h]]}]}
  with a handle:
    weight: 2
    sizes: {r: 0.046..0.056, h: r*(5.5..6.8)}
    parts: [{use: stepped}, {tube: [[r, 0, 0.68*h], [r + 0.035, 0, 0.66*h], [r + 0.035, 0, 0.3*h], [r, 0, 0.27*h]], radius: 0.007}]
  stepped: {parts: [{use: stepped}]}
  food flask: {sizes: {r: 0.045..0.052, h: r*(2.8..3.8)}, parts: [{use: stepped}]}
