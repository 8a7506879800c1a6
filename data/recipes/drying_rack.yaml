name: drying rack
aliases: [clothes horse, clothes airer]
parent: rack
keywords: [laundry, clothes, folding, airer, washing]
description: A light, folding frame of many thin rails.
sizes: {w: 0.55..0.7, l: 0.9..1.15, h: 0.85..1}
define:
  grid:
    - {tube: [[0, 0, 0], [0, w/2, 0], [long, w/2, 0], [long, 0, 0]], radius: 0.009, mirror: y}
    - {box: [[0, long], 0.005, 0.005], at: [0, -0.35*w, 0], to: [0, 0.35*w, 0], repeat: 6}
variants:
  winged:
    weight: 2
    parts:
      - {use: grid, sizes: {long: l}, at: [-l/2, 0, h]}
      - {use: grid, sizes: {long: 0.4}, turn: [0, -(0..30), 0], at: [l/2, 0, h], mirror: x}
      - {tube: [[-0.4*l, w/2, h], [0.4*l, w/2, 0], [0.4*l, 0, 0]], radius: 0.009, mirror: xy}
  concertina:
    weight: 2
    sizes: {h: 1.1..1.4}
    parts:
      - {tube: [[w/2, -0.25, 0], [w/2, 0.2, h/3], [w/2, -0.2, 2*h/3], [w/2, 0.2, h]], radius: 0.009, mirror: xy}
      - {box: [w, 0.012, 0.012], at: [0, 0.2, h/3], step: [0, 0, h/3], repeat: 3, mirror: y}
      - {box: [w, 0.012, 0.012], at: [0, 0, h/6], step: [0, 0, h/3], repeat: 3}
  A-frame:
    parts:
      - {tube: [[w/2, 0.33, 0], [w/2, 0, h]], radius: 0.012, mirror: xy}
      - {box: [w, 0.012, 0.012], at: [0, 0.25, h/4], to: [0, 0, h], repeat: 5, mirror: y}
  tower:
    sizes: {h: 1.4..1.7}
    parts:
      - {cylinder: [0.02, 0.02, [0, h]], at: [0.3, w/2, 0], mirror: xy}
      - {use: grid, sizes: {long: 0.6}, at: [-0.3, 0, 0.45], to: [-0.3, 0, h], repeat: 3}
