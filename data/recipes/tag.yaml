name: tag
keywords: [label, price tag, luggage tag, gift tag, dog tag, name tag]
description: A small flat label with a hole at one end, often on a loop of string.
sizes: {w: 0.03..0.06, l: w*(1.7..2.2), t: 0.001..0.002}
define:
  hole: [{cylinder: [0.14*w, 0.14*w, 0.01], at: [0, 0.4*l, 0]}]
  clipped: [{extrude: [[-w/2, -l/2], [w/2, -l/2], [w/2, 0.32*l], [0.2*w, l/2], [-0.2*w, l/2], [-w/2, 0.32*l]], depth: t}, {use: hole, cut: true}]
variants:
  price: {parts: [{use: clipped}]}
  strung: {parts: [{use: clipped}, {ring: 0.2*w, radius: 0.0008, scale: [1, 3, 1], at: [0, 0.4*l + 0.6*w, 0]}]}
  rounded: {sizes: {w: 0.028..0.04}, parts: [{box: [w, l, t], corner: 0.38*w}, {use: hole, cut: true}]}
  disc: {sizes: {w: 0.025..0.04, l: 0.9*w}, parts: [{cylinder: [w, w, t]}, {use: hole, cut: true}, {ring: 0.22*w, radius: 0.0008, turn: [0, 90, 0], at: [0, 0.58*w, 0]}]}
  luggage: {sizes: {w: 0.06..0.07, l: 0.11}, parts: [{box: [w, l, 0.004], corner: 0.01}, {box: [0.012, [0.4*l, 1.1*l], 0.006]}]}
