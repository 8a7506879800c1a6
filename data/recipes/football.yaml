name: football
parent: ball
keywords: [sport, soccer, gridiron, rugby ball, pitch]
description: The pointed oval of American football and rugby, or the round ball of soccer.
sizes: {r: 0.083..0.088, l: 0.138..0.148, tip: 0.46}
define:
  oval: [{revolve: [[0, -l], [tip*r, -0.8*l], [0.88*r, -0.4*l], [r, 0], [0.88*r, 0.4*l], [tip*r, 0.8*l], [0, l]], smooth: true, turn: [0, 90, 0]}]
variants:
  gridiron: {weight: 2, parts: [{use: oval}]}
  soccer: {weight: 2, sizes: {r: 0.105..0.112}, parts: [{ellipsoid: [2*r, 2*r, 2*r]}]}
  rugby: {sizes: {r: 0.092..0.098, tip: 0.56}, parts: [{use: oval}]}
