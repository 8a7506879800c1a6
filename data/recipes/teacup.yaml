name: teacup
parent: cup
keywords: [tableware, china, tea, saucer, espresso cup, porcelain]
description: A wide, shallow cup on a small foot, with a fine handle and often a saucer.
sizes: {r: 0.04..0.05, h: r*(1.2..1.55), belly: 0.84}
define:
  saucer: [{revolve: [[0, -0.007], [0.9*r, -0.005], [1.65*r, 0.008]], wall: 0.003}]
parts:
  - {revolve: [[0, 0], [0.45*r, 0.03*h], [belly*r, 0.38*h], [(belly + 1)/2*r, 0.72*h], [r, h]], wall: 0.0025, smooth: true}
  - {cylinder: [r, r, [-0.005, 0.002]]}
  - {tube: [[0.93*r, 0, 0.8*h], [1.35*r, 0, 0.92*h], [1.52*r, 0, 0.65*h], [1.2*r, 0, 0.38*h], [0.9*belly*r, 0, 0.3*h]], radius: 0.003, smooth: true}
variants:
  round: {weight: 3}
  on a saucer: {weight: 3, parts: [{use: saucer}]}
  flared: {sizes: {belly: 0.68}}
  tall: {sizes: {r: 0.03..0.04, h: r*(1.7..2), belly: 0.92}, parts: [{use: saucer, chance: 0.5}]}
