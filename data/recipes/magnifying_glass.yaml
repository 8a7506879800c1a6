name: magnifying glass
aliases: [magnifier, hand lens]
keywords: [lens, optics, detective, reading, loupe, science]
description: A round lens in a rim, on a straight handle.
sizes: {r: 0.03..0.055, l: r*(2..2.8), grip: r*(0.16..0.24), boxy: 0}
parts:
  - {cylinder: [2*r, 2*r, 0.24*r], wall: 0.1*r, square: boxy}
  - {ellipsoid: [1.9*r, 1.9*r, 0.2*r], square: 0.5*boxy}
  - {tube: [[0.95*r, 0, 0], [1.4*r, 0, 0]], radius: 0.55*grip}
variants:
  straight: {weight: 2, parts: [{tube: [[1.3*r, 0, 0], [r + l, 0, 0]], radius: grip}]}
  turned: {parts: [{tube: [[1.3*r, 0, 0], [r + l, 0, 0]], radius: [grip, 0.65*grip, 1.2*grip, grip], ends: round}]}
  square: {sizes: {boxy: 0.7}, parts: [{box: [[1.1*r, r + l], 2*grip, 1.2*grip], round: 0.4*grip}]}
