name: doorstop
aliases: [door stopper]
keywords: [fitting, door, wedge, floor, bumper]
description: A small wedge, dome or peg that stops a door.
sizes: {l: 0.09..0.14, r: 0.018..0.025}
variants:
  wedge:
    weight: 3
    parts:
      - {extrude: [[0, 0], [l, 0], [l, 0.003], [0.12*l, 0.3*l], [0, 0.3*l]], plane: xz, depth: 0.03..0.045}
  floor dome:
    weight: 2
    parts:
      - {revolve: [[r, 0], [r, 0.3*r], [0.7*r, r], [0, 1.25*r]]}
      - {ring: 0.85*r, radius: 0.28*r, sweep: 180, at: [0, 0, 0.5*r]}
  wall peg:
    weight: 2
    parts:
      - {revolve: [[0.015, 0], [0.013, 0.006], [0.005, 0.012], [0.005, 0.06], [0.009, 0.062], [0.009, 0.076]], turn: [90, 0, 0]}
  floor post:
    parts:
      - {cylinder: [1.6*r, 1.6*r, [0, 0.045]]}
      - {ring: 0.8*r, radius: 0.005, at: [0, 0, 0.03]}
