name: leaf blower
keywords: [garden, power tool, leaves, air, blower]
description: A round fan housing with a top handle and a long, wide tube.
sizes: {d: 0.2..0.27, l: 0.55..0.75, r: 0.035..0.048}
parts:
  - {tube: [[0, 0, 0], [l, 0, -0.03]], radius: [1.25*r, r, 0.8*r]}
  - {tube: [[0.45*d, 0, 0.03], [0.3*d, 0, 0.7*d], [-0.45*d, 0, 0.7*d], [-0.6*d, 0, 0]], radius: 0.016}
variants:
  petrol: {parts: [{cylinder: [d, d, 0.1], turn: [90, 0, 0], at: [-0.02, 0, -0.02]}, {box: [0.17, 0.14, 0.2], round: 0.03, at: [-0.03, 0.09, -0.03]}]}
  axial: {parts: [{tube: [[-0.2, 0, 0], [0.2, 0, 0]], radius: [0.08, 0.075, 0.055]}, {box: [0.11, 0.08, 0.08], round: 0.01, at: [-0.19, 0, 0.1]}]}
  compact: {sizes: {d: 0.17, l: 0.35..0.45, r: 0.025}, parts: [{ellipsoid: [1.3*d, 0.8*d, d], square: 0.3}]}
