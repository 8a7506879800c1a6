name: birdhouse
aliases: [nest box, bird box]
keywords: [garden, birds, nesting, wooden, feeder]
description: A tiny house with a round entrance hole and a perch.
sizes: {w: 0.12..0.18, d: w*(0.9..1.1), h: w*(1.1..1.6), rise: w*(0.4..0.65)}
define:
  gabled:
    - {box: [w, d, [0, h]]}
    - {extrude: [[-w/2, h], [w/2, h], [0, h + rise]], plane: xz, depth: d}
    - {extrude: [[-0.58*w, h - 0.16*rise], [0, h + rise], [0.58*w, h - 0.16*rise], [0.58*w, h - 0.16*rise + 0.04*w], [0, h + rise + 0.04*w], [-0.58*w, h - 0.16*rise + 0.04*w]], plane: xz, depth: d + 0.14*w}
  entrance:
    - {tube: [[0, -d, 0.8*h], [0, 0.3*d, 0.8*h]], radius: 0.14*w}
  perch:
    - {tube: [[0, -0.4*d, 0.5*h], [0, -0.8*d, 0.5*h]], radius: 0.005}
variants:
  gabled:
    weight: 3
    parts:
      - {use: gabled}
      - {use: entrance, cut: true}
      - {use: perch}
  on a post:
    parts:
      - {use: gabled}
      - {box: [0.04, 0.04, [-1.2..-0.4, 0]]}
      - {box: [1.3*w, 1.4*d, 0.012]}
      - {use: entrance, cut: true}
      - {use: perch}
  sloping lid:
    parts:
      - {box: [w, d, [0, 1.2*h]]}
      - {box: [1.2*w, 1.45*d, 0.02], turn: [14, 0, 0], at: [0, -0.1*d, 1.22*h]}
      - {box: [0.8*w, 0.015, [-0.2*h, 1.6*h]], at: [0, d/2, 0]}
      - {use: entrance, cut: true}
      - {use: perch}
  round:
    parts:
      - {cylinder: [w, d, [0, 1.1*h]]}
      - {cylinder: [1.5*w, 1.5*d, [1.1*h, 1.1*h + 1.3*rise]], taper: 0}
      - {use: entrance, cut: true}
      - {use: perch}
