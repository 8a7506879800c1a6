name: basketball
parent: ball
keywords: [sport, court, hoop, round, bounce]
description: A sphere about 24 cm across with a few curved seams.
sizes: {r: 0.114..0.122}
parts: [{ellipsoid: [2*r, 2*r, 2*r]}]
variants:
  seamed: {parts: [{ring: 0.99*r, radius: 0.018*r, turn: [90, 0, 0], around: 2, arc: 90}, {ring: 0.7*r, radius: 0.018*r, turn: [0, 90, 0], at: [0.7*r, 0, 0], mirror: x}]}
  smooth: {}
