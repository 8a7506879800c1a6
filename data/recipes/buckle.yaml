name: buckle
aliases: [belt buckle]
keywords: [clothing, fastener, strap, belt, clasp]
description: A small open frame with a prong, or a solid plate with a loop behind.
sizes: {w: 0.04..0.065, h: w*(0.7..0.9), r: 0.0025..0.004}
define:
  prong: [{tube: [[-w/2, 0, 0], [0, 0, 1.5*r], [0.53*w, 0, 1.5*r]], radius: 0.7*r}]
variants:
  square: {parts: [{cylinder: [w + 2*r, h, 2*r], wall: 2*r, square: 0.85}, {use: prong}]}
  d shaped: {parts: [{ring: h/2, radius: r, sweep: 180, turn: [0, 0, -90], at: [w/2 - h/2, 0, 0]}, {tube: [[w/2 - h/2, h/2, 0], [-w/2, h/2, 0], [-w/2, -h/2, 0], [w/2 - h/2, -h/2, 0]], radius: r}, {use: prong}]}
  centre bar: {parts: [{cylinder: [w, h, 2*r], wall: 2*r, square: 0..0.8}, {box: [1.5*r, h - r, 1.5*r]}, {box: [[0, w/2], 1.2*r, 1.2*r], at: [0, 0, r]}]}
  plate: {parts: [{ellipsoid: [1.5*w, 1.3*h, 0.008], square: 0.1..0.7}, {tube: [[-0.4*w, 0.02, 0], [-0.4*w, 0.02, -0.012], [-0.4*w, -0.02, -0.012], [-0.4*w, -0.02, 0]], radius: 0.002}]}
