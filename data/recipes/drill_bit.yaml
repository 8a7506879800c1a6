name: drill bit
keywords: [tool, drilling, twist drill, auger, boring, spade bit]
description: A slim, round shank that ends in twisted flutes or a cutter.
sizes: {d: 0.005..0.016, l: d*(9..14)}
define:
  flutes: [{tube: [[a, 0, 0], [0.71*a, 0.71*a, p/8], [0, a, p/4], [-0.71*a, 0.71*a, 3*p/8], [-a, 0, p/2], [-0.71*a, -0.71*a, 5*p/8], [0, -a, 3*p/4], [0.71*a, -0.71*a, 7*p/8], [a, 0, p]], sizes: {a: 0.27*d, p: 0.3*l}, radius: 0.24*d, smooth: true, step: [0, 0, 0.3*l], repeat: 2}]
variants:
  twist: {weight: 3, parts: [{cylinder: [d, d, [-0.4*l, 0]]}, {use: flutes, around: 2}, {revolve: [[0.2*d, 0], [0.2*d, 0.58*l], [d/2, 0.6*l], [0, 0.6*l + 0.3*d]]}]}
  spade: {parts: [{cylinder: [0.007, 0.007, [-0.11, 0]]}, {extrude: [[0, -0.015], [d + 0.004, 0.005], [d + 0.004, 0.03], [0.003, 0.03], [0, 0.043]], plane: xz, depth: 0.003, mirror: x}]}
  auger: {parts: [{revolve: [[0.3*d, -0.4*l], [0.3*d, 0.6*l], [0, 0.7*l]]}, {use: flutes, sizes: {d: 1.5*d}}]}
  step: {parts: [{cylinder: [0.008, 0.008, [-0.025, 0]]}, {cylinder: [0.028 - 0.024*f, 0.028 - 0.024*f, 0.006], step: [0, 0, 0.006], repeat: 9}]}
