name: bowling pin
aliases: [skittle, tenpin]
keywords: [sport, bowling, alley, game, juggling club]
description: A bottle-shaped pin with a fat belly, a slim neck and a round head.
sizes: {h: 0.38, r: 0.058..0.063}
define:
  pin: [{revolve: [[0.45*r, 0], [0.83*r, 0.14*h], [r, 0.3*h], [0.78*r, 0.48*h], [0.4*r, 0.66*h], [0.42*r, 0.77*h], [0.53*r, 0.89*h], [0.38*r, 0.975*h], [0, h]], smooth: true}]
variants:
  tenpin: {weight: 4, parts: [{use: pin}]}
  duckpin: {sizes: {h: 0.24, r: 0.052}, parts: [{use: pin}]}
  slim: {sizes: {h: 0.25..0.35, r: 0.125*h}, parts: [{use: pin}]}
