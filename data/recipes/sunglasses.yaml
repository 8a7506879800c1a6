name: sunglasses
aliases: [shades]
parent: spectacles
keywords: [eyewear, personal, summer, aviators, lenses]
description: Two large dark lenses in a frame, with an arm hinged at each side.
sizes: {w: 0.052..0.06, h: 0.04..0.048, boxy: 0.3..0.55, wire: 0.002..0.003, wrap: 2..8, fold: -3..5, drop: 1.2}
parts:
  - {box: [0.024, 2*wire, 3*wire], at: [0, 0, 0.22*h]}
  - turn: [0, 0, wrap]
    at: [0.007, 0, 0]
    mirror: x
    parts:
      - {ellipsoid: [[0, w], 2.5*wire, h], square: boxy, taper: [drop, 1]}
      - {cylinder: [[0, w + 0.003], h, 1.5*wire], square: boxy, turn: [90, 0, 0]}
      - {tube: [[0, 0, 0], [0, 0.1, 0], [-0.005, 0.135, -0.02]], radius: wire, flatten: [0.8, 1, 1.8], turn: [0, 0, fold - wrap], at: [w + 0.003, 0, 0.25*h]}
variants:
  bold: {weight: 2}
  aviator: {sizes: {wire: 0.001, h: 0.048..0.054, boxy: 0.15}, parts: [{box: [0.05, 0.002, 0.002], at: [0, 0, 0.45*h]}]}
  wraparound: {sizes: {w: 0.065..0.072, h: 0.033..0.042, wrap: 15..24}}
  folded: {sizes: {fold: 76..84}}
  round: {sizes: {w: 0.046..0.054, h: w, boxy: 0, drop: 1}}
