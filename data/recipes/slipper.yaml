name: slipper
aliases: [house shoe]
parent: shoe
keywords: [footwear, indoor, bedroom, mule, soft]
description: A soft sole with a rounded hood over the front of the foot.
sizes: {l: 0.25..0.3, w: 0.39*l, h: 0.05..0.07, closed: 0}
define:
  slipper:
    - {revolve: [[1, 0], [0.9, 0.5], [0.55, 0.88], [0, 1]], smooth: true, wall: 0.1, square: 0.2, scale: [w/2, 0.48*l, h]}
    - {box: [0.2, [0.03*l, l], [closed*0.6*h - 0.01, 0.2]], cut: true}
    - {cylinder: [w, l, [-0.018, 0]], square: 0.25}
variants:
  mule: {weight: 2, parts: [{use: slipper}]}
  closed heel: {sizes: {closed: 1}, parts: [{use: slipper}, {ring: 0.42*w, radius: 0.006, sweep: 180, scale: [1, 2.8, 3.5], at: [0, 0.03*l, 0.025]}]}
  pair: {parts: [{use: slipper, turn: [0, 0, 3], at: [0.56*w, 0, 0], mirror: x}]}
