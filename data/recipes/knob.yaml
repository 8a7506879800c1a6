name: knob
parent: handle
keywords: [fitting, drawer, cabinet, pull, control, dial, hardware]
description: A small, round grip on a short neck.
sizes: {r: 0.013..0.022, h: r*(1.4..2)}
variants:
  mushroom:
    weight: 3
    parts:
      - {revolve: [[0.55*r, 0], [0.35*r, 0.2*h], [0.38*r, 0.5*h], [r, 0.72*h], [0.8*r, 0.92*h], [0, h]], smooth: true, turn: [90, 0, 0]}
  ball:
    weight: 2
    parts:
      - {revolve: [[0.8*r, 0], [0.8*r, 0.15*r], [0.35*r, 0.3*r], [0.35*r, r]], turn: [90, 0, 0]}
      - {ellipsoid: [2*r, 1.8*r, 2*r], at: [0, -1.6*r, 0]}
  control:
    weight: 2
    parts:
      - {revolve: [[1.2*r, 0], [1.2*r, 0.15*r], [0.9*r, 0.3*r], [0.8*r, 0.8*h]], turn: [90, 0, 0]}
      - {box: [0.12*r, [-0.78*h, 0], 1.8*r], around: 8, arc: 157, axis: y}
  disc on a stem:
    parts:
      - {revolve: [[0.35*r, 0], [0.35*r, 0.7*h], [r, 0.7*h], [r, h]], square: 0|0|1, turn: [90, 0, 0]}
  cooker:
    parts:
      - {cylinder: [2.2*r, 2.2*r, [0, 0.5*r]], taper: 0.9, turn: [90, 0, 0]}
      - {box: [0.5*r, [-1.4*r, 0], 2*r], round: 0.15*r}
  star:
    parts:
      - {cylinder: [r, r, [0, h]], turn: [90, 0, 0]}
      - {tube: [[0, -h, 0], [r, -h, 0]], radius: 0.42*r, ends: round, around: 3|5|6, axis: y}
