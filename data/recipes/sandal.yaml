name: sandal
parent: shoe
keywords: [footwear, summer, beach, flip flop, slide, straps]
description: A flat sole with a few straps over the foot.
sizes: {l: 0.24..0.29, w: 0.38*l, sole: 0.012..0.028}
define:
  sole: [{extrude: [[0, -l/2], [0.4*w, -0.42*l], [w/2, -0.18*l], [0.38*w, 0.12*l], [0.38*w, 0.38*l], [0, l/2], [-0.38*w, 0.38*l], [-0.33*w, 0.1*l], [-w/2, -0.2*l], [-0.38*w, -0.44*l]], depth: [-sole, 0], smooth: true}]
  band: [{ring: 0.43*w, radius: 0.0025, sweep: 180, scale: [1, 1.1, wide], turn: [90, 0, 0]}]
  thong: [{use: sole}, {tube: [[0, -0.32*l, 0], [0.1*w, -0.25*l, 0.03], [0.33*w, -0.05*l, 0.035], [0.37*w, 0.1*l, 0]], radius: 0.006, smooth: true, mirror: x}]
variants:
  flip flop: {parts: [{use: thong}]}
  slide: {parts: [{use: sole}, {use: band, sizes: {wide: 16}, at: [0, -0.14*l, 0]}]}
  ankle strap:
    parts: [{use: sole}, {use: band, sizes: {wide: 6}, at: [0, -0.22*l, 0]}, {ring: 0.04, radius: 0.003, scale: [1, 1.4, 3], at: [0, 0.27*l, 0.06]}, {box: [0.004, 0.02, [0, 0.06]], at: [0.038, 0.27*l, 0], mirror: x}]
  two straps: {parts: [{use: sole}, {use: band, sizes: {wide: 7}, at: [0, -0.24*l, 0], step: [0, 0.22*l, 0], repeat: 2}]}
  pair: {parts: [{use: thong, at: [0.6*w, 0, 0], mirror: x}]}
