name: tennis ball
parent: ball
keywords: [sport, tennis, felt, round, dog toy]
description: A felt sphere about 6.7 cm across with one winding seam.
sizes: {r: 0.0327..0.0343}
parts: [{ellipsoid: [2*r, 2*r, 2*r]}]
variants:
  smooth: {}
  seamed: {parts: [{ring: 0.7*r, radius: 0.025*r, sweep: 180, turn: [90, 0, 0], at: [0, 0.7*r, 0], mirror: y}, {ring: 0.7*r, radius: 0.025*r, sweep: 180, turn: [-90, 0, 90], at: [0.7*r, 0, 0], mirror: x}]}
