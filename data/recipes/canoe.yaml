name: canoe
parent: boat
keywords: [paddling, river, lake, watercraft, dugout]
description: A slim open boat, pointed at both ends, with thwarts across.
sizes: {l: 4..5.4, w: 0.8..0.95, h: 0.33..0.4, seats: 2}
parts:
  - {revolve: [[0, 0], [0.36*w, 0.15*h], [w/2, h]], open: true, smooth: true, scale: [1, l/w, 1]}
  - {box: [0.82*w, 0.18, 0.025], at: [0, -0.24*l, 0.8*h], to: [0, 0.24*l, 0.8*h], repeat: seats}
variants:
  touring: {weight: 2, sizes: {seats: 2|3}}
  high ended:
    parts:
      - {extrude: [[0.4*l, 0.3*h], [0.5*l, 0.7*h], [0.51*l, 1.6*h], [0.47*l, 1.5*h], [0.38*l, h]], plane: yz, depth: 0.05, mirror: y}
  dugout: {sizes: {w: 0.55..0.65, seats: 0}}
  outrigger:
    sizes: {w: 0.55}
    parts:
      - {ellipsoid: [0.18, 0.6*l, 0.18], at: [1.3, 0, 0.1]}
      - {tube: [[0, 0, h], [1, 0, h], [1.3, 0, 0.1]], radius: 0.03, at: [0, 0.15*l, 0], mirror: y}
