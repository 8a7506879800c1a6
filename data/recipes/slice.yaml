name: slice
keywords: [food, piece, cut, wedge, toast, portion]
description: A thin piece cut across a loaf or a fruit, or a wedge cut from something round.
sizes: {w: 0.1..0.125, r: 0.1..0.16}
variants:
  of bread: {weight: 3, parts: [{extrude: [[-0.44*w, 0], [0.44*w, 0], [0.46*w, 0.65*w], [0.54*w, 0.78*w], [0.42*w, 0.96*w], [0, 1.03*w], [-0.42*w, 0.96*w], [-0.54*w, 0.78*w], [-0.46*w, 0.65*w]], depth: 0.01..0.016}]}
  round: {weight: 3, sizes: {w: 0.04..0.1}, parts: [{cylinder: [w, w*(0.85..1), w*(0.05..0.14)]}]}
  of cake: {weight: 2, parts: [{extrude: [[0, 0], [0.8*r, -0.28*r], [0.85*r, 0], [0.8*r, 0.28*r]], depth: 0.035..0.08}]}
  of pizza: {weight: 2, parts: [{extrude: [[0, 0], [r, 0], [r*cos(25), r*sin(25)], [r*cos(50), r*sin(50)]], depth: 0.008}, {ring: r, radius: 0.01, sweep: 50, at: [0, 0, 0.005]}]}
  half moon: {sizes: {w: 0.05..0.22}, parts: [{cylinder: [w, w, 0.11*w]}, {box: [2*w, [0, w], w], cut: true}]}
  of fruit: {sizes: {w: 0.06..0.2}, parts: [{ellipsoid: [w, 0.85*w, 0.85*w]}, {box: [2*w, [0, w], 2*w], turn: [25, 0, 0], mirror: y, cut: true}]}
  square: {parts: [{box: [0.8*w, 0.8*w, 0.003..0.008]}]}
