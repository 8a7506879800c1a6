name: clothes dryer
aliases: [tumble dryer, dryer]
keywords: [appliance, laundry, drum, drying, laundromat]
description: A nearly cubic laundry machine with a large door in front.
sizes: {w: 0.6..0.72, d: 0.58..0.72, h: 0.85..0.96, r: 0.36*w}
define:
  machine:
    - {box: [w, d, [0, h]], round: 0.015}
    - {revolve: [[r, 0], [0.95*r, 0.04], [0.75*r, 0.045], [0.7*r, 0.015], [0, 0.02]], turn: [90, 0, 0], at: [0, -d/2, h/2]}
    - {cylinder: [0.07, 0.07, 0.06], turn: [90, 0, 0], at: [0, -d/2, 0.92*h]}
variants:
  round door:
    weight: 3
    parts:
      - {use: machine}
  rear console:
    weight: 2
    parts:
      - {box: [w, d, [0, h]], round: 0.015}
      - {box: [0.75*w, 0.05, 0.5*h], round: 0.02, at: [0, -d/2, 0.58*h]}
      - {extrude: [[0.25*d, h], [d/2, h], [d/2, h + 0.16], [0.36*d, h + 0.16]], plane: yz, depth: w}
  stacked:
    parts:
      - {use: machine, step: [0, 0, h], repeat: 2}
  open:
    parts:
      - {use: machine}
      - {cylinder: [1.8*r, 1.8*r, 1.6*d], turn: [90, 0, 0], at: [0, -d/2, h/2], cut: true}
      - {cylinder: [2*r, 2*r, 0.05], turn: [90, 0, 90], at: [-r, -d/2 - r, h/2]}
