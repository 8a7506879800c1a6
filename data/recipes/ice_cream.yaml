name: ice cream
keywords: [food, dessert, frozen, gelato, sundae, scoop]
description: Scoops or a swirl on a wafer cone or in a cup.
sizes: {r: 0.025..0.031, h: 0.1..0.13}
define:
  cone: [{revolve: [[0.002, 0], [r, h]]}]
  scoop: [{ellipsoid: [2.2*r, 2.2*r, 2*r], at: [0, 0, h + 0.5*r]}, {ring: r, radius: 0.22*r, at: [0, 0, h + 0.1*r]}]
  swirl: [{ellipsoid: [2.3*r, 2.3*r, 0.9*r], scale: [1 - 0.8*f, 1 - 0.8*f, 1], at: [0, 0, h + 0.2*r], to: [0, 0, h + 2.1*r], repeat: 5}]
variants:
  one scoop: {weight: 3, parts: [{use: cone}, {use: scoop}]}
  soft: {weight: 2, parts: [{use: cone}, {use: swirl}]}
  stacked: {weight: 2, parts: [{use: cone}, {use: scoop, repeat: 2|2|3, step: [0.003, 0, 1.5*r]}]}
  flat bottomed: {sizes: {h: 0.075}, parts: [{revolve: [[0.58*r, 0], [0.75*r, 0.65*h], [r, 0.72*h], [r, h]]}, {use: swirl}]}
  in a cup: {sizes: {h: 0.045}, parts: [{cylinder: [0.065, 0.065, [0, h]], taper: 1.4}, {use: scoop, at: [0.018, 0, 0], around: 3}]}
