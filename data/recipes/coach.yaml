name: coach
aliases: [motorcoach, tour bus]
parent: bus
keywords: [vehicle, road, intercity, travel, passengers]
description: A long, high-floored, rounded bus on two or three axles.
sizes: {l: 12..13, w: 2.4..2.55, h: 3.4..3.7, r: 0.48..0.53, floor: 0.3, front: 2.7, axles: 1}
parts:
  - {box: [w, [0, l], [floor, h]], round: 0.15..0.35, taper: [0.96, 0.98]}
  - {cylinder: [2*r, 2*r, 0.4], turn: [0, 90, 0], at: [w/2 - 0.17, front, r], mirror: x}
  - {cylinder: [2*r, 2*r, 0.55], turn: [0, 90, 0], at: [w/2 - 0.25, 0.73*l, r], step: [0, 1.3, 0], repeat: axles, mirror: x}
  - {box: [0.3, 0.1, 0.4], at: [w/2 + 0.1, 0.15, 2.2], mirror: x}
variants:
  two axles:
    weight: 2
    parts:
      - {box: [1.8, 2.5, 0.5], round: 0.15, at: [0, l*(0.2..0.6), h]}
  three axles: {sizes: {l: 13.5..15, axles: 2, h: 3.7..3.9}}
  short: {sizes: {l: 8.5..10, h: 3.1..3.3, front: 1.9}}
