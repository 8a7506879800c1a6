name: sandwich
keywords: [food, lunch, bread, sub, toastie, meal]
description: A filling between two slices of bread, square or cut in triangles, or in a long roll.
sizes: {w: 0.1..0.125, fill: 0.01..0.025}
define:
  half:
    - {extrude: [[0, 0], [w, 0], [0, w]], depth: [fill/2, fill/2 + 0.012], mirror: z}
    - {extrude: [[0.004, 0.004], [0.92*w, 0.004], [0.004, 0.92*w]], depth: fill}
variants:
  square: {weight: 3, parts: [{box: [w, w, [fill/2, fill/2 + 0.013]], corner: 0.015, mirror: z}, {cylinder: [1.02*w, 1.02*w, fill], square: 0.2}, {ellipsoid: [0.05, 0.05, 0.005], turn: [12, 0, 0], at: [0.4*w, 0, 0], around: 7}]}
  triangle: {weight: 2, parts: [{use: half}]}
  sub: {weight: 2, sizes: {w: 0.17..0.28}, parts: [{ellipsoid: [w, 0.07, 0.036], square: 0.35, at: [0, 0, 0.012 + fill/3], mirror: z}, {ellipsoid: [0.06, 0.085, 0.012], at: [-0.35*w, 0, 0], to: [0.35*w, 0, 0], repeat: 5}]}
  two halves: {parts: [{use: half, at: [-0.55*w, -0.55*w, 0], around: 2}]}
  round: {parts: [{ellipsoid: [w, w, 0.04], at: [0, 0, 0.012 + fill/2], mirror: z}, {cylinder: [w, w, fill]}]}
