name: baseball
parent: ball
keywords: [sport, pitch, stitches, round, softball, cricket ball]
description: A hard sphere about 7.4 cm across with one raised, winding seam.
sizes: {r: 0.0365..0.0375}
parts: [{ellipsoid: [2*r, 2*r, 2*r]}, {ring: 0.7*r, radius: 0.035*r, sweep: 180, turn: [90, 0, 0], at: [0, 0.7*r, 0], mirror: y}, {ring: 0.7*r, radius: 0.035*r, sweep: 180, turn: [-90, 0, 90], at: [0.7*r, 0, 0], mirror: x}]
variants:
  hardball: {weight: 3}
  softball: {sizes: {r: 0.044..0.049}}
