name: bow tie
parent: tie
keywords: [clothing, formal, neckwear, tuxedo, bow]
description: Two flaring wings on each side of a small knot.
sizes: {w: 0.052..0.065, h: 0.05..0.07, point: 1}
parts:
  - {box: [0.018, 0.02, 0.024], round: 0.006}
  - {extrude: [[0, 0.008], [0.85*w, h/2], [w, 0.42*h], [point*w, 0], [w, -0.42*h], [0.85*w, -h/2], [0, -0.008]], plane: xz, depth: 0.009..0.015, mirror: x}
variants:
  butterfly: {sizes: {point: 0.94}}
  with band: {parts: [{ring: 0.06, radius: 0.0015, scale: [1, 1, 6], at: [0, 0.065, 0]}]}
  diamond point: {sizes: {point: 1.2, h: 0.04..0.05}}
