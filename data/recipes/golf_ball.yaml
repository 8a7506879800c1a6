name: golf ball
parent: ball
keywords: [sport, golf, dimples, round, tee]
description: A sphere about 4.3 cm across, alone or on a tee.
sizes: {r: 0.0213..0.0216}
parts: [{ellipsoid: [2*r, 2*r, 2*r]}]
variants:
  alone: {weight: 3}
  on a tee: {parts: [{revolve: [[0.0004, -r - 0.05], [0.0024, -r - 0.04], [0.0024, -r - 0.01], [0.006, -0.95*r]]}]}
