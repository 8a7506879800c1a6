name: sneaker
aliases: [trainer, running shoe, tennis shoe, sports shoe]
parent: shoe
keywords: [footwear, sport, laces, high top, plimsoll]
description: A padded, laced upper on a thick, flat sole.
sizes: {l: 0.26..0.31, w: l*(0.35..0.39), sole: 0.02..0.032, collar: 0.06..0.075}
define:
  shoe:
    - {extrude: [[0, -l/2], [0.4*w, -0.4*l], [w/2, -0.18*l], [0.4*w, 0.12*l], [0.4*w, 0.38*l], [0, l/2], [-0.4*w, 0.38*l], [-0.36*w, 0.1*l], [-w/2, -0.2*l], [-0.38*w, -0.42*l]], depth: [-sole, 0], smooth: true}
    - {revolve: [[1, 0], [0.9, 0.5], [0.55, 0.88], [0, 1]], smooth: true, square: 0.15, scale: [0.47*w, 0.38*l, 0.042], at: [0, -0.11*l, 0]}
    - {tube: [[0, -0.28*l, 0.012], [0, 0.1*l, 0.04]], radius: [0.24*w, 0.38*w]}
    - {cylinder: [0.78*w, [0, 0.48*l], [0, collar]], taper: [0.9, 0.9], square: 0.15}
    - {cylinder: [0.55*w, [0.1*l, 0.42*l], [0.006, 0.3]], cut: true}
    - {box: [0.45*w, [-0.3*l, 0], 0.01], corner: 0.015, turn: [24, 0, 0], at: [0, 0.06*l, 0.078]}
variants:
  low: {weight: 2, parts: [{use: shoe}]}
  high top: {sizes: {collar: 0.1..0.135}, parts: [{use: shoe}]}
  chunky: {sizes: {sole: 0.038..0.05, w: 0.41*l}, parts: [{use: shoe}]}
  pair: {parts: [{use: shoe, turn: [0, 0, 4], at: [0.6*w, 0, 0], mirror: x}]}
