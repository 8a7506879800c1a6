name: candy
aliases: [sweet]
keywords: [food, confectionery, toffee, bonbon, truffle, jelly bean, wrapper]
description: A bite-sized sweet, bare or in a wrapper twisted at both ends.
sizes: {r: 0.008..0.012, l: r*(1.2..1.7)}
define:
  twists: [{revolve: [[0.2*r, 0.85*l], [0.25*r, 1.15*l], [r, l + 1.5*r]], scale: [0.5, 1, 1], turn: [0, 90, 0], mirror: x}]
variants:
  wrapped: {weight: 3, parts: [{ellipsoid: [2*l, 2*r, 1.7*r]}, {use: twists}]}
  toffee: {weight: 2, parts: [{box: [2*l, 1.6*r, 1.3*r], round: 0.003}, {use: twists}]}
  bonbon: {parts: [{revolve: [[1.3*r, 0], [1.2*r, r], [0.7*r, 1.7*r], [0, 1.9*r]], smooth: true, square: 0|0.6}]}
  drop: {parts: [{ellipsoid: [2*r, 2*r, r]}]}
  bean: {parts: [{tube: [[-0.006, 0, 0], [0, 0.002, 0], [0.006, 0, 0]], radius: 0.005, smooth: true, ends: round}]}
  on a stick: {parts: [{ellipsoid: [0.026, 0.026, 0.026]}, {cylinder: [0.004, 0.004, [-0.08, 0]]}]}
