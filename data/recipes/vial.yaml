name: vial
aliases: [phial]
keywords: [medical, laboratory, vaccine, ampoule, sample, glass, potion]
description: A small glass bottle with a short neck and a cap or stopper.
sizes: {r: 0.008..0.016, h: r*(3.2..4.5)}
variants:
  crimped: {weight: 2, parts: [{revolve: [[r, 0], [r, 0.68*h], [0.6*r, 0.78*h], [0.6*r, 0.86*h], [0.82*r, 0.86*h], [0.82*r, h]]}]}
  screw cap: {sizes: {h: r*(5..7)}, parts: [{revolve: [[r, 0], [r, 0.76*h], [0.7*r, 0.81*h], [0.9*r, 0.82*h], [0.9*r, h]]}]}
  corked: {sizes: {h: r*(4..7)}, parts: [{revolve: [[r, 0], [r, 0.72*h], [0.65*r, 0.78*h], [0.8*r, 0.87*h], [0.55*r, 0.87*h], [0.65*r, h]]}]}
  ampoule: {sizes: {r: 0.005..0.009, h: 9*r}, parts: [{revolve: [[r, 0], [r, 0.52*h], [0.4*r, 0.6*h], [0.62*r, 0.68*h], [0.35*r, 0.8*h], [0.28*r, h]]}]}
