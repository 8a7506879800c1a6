name: door
keywords: [fitting, entrance, room, building, front door, double door, french door]
description: A tall, flat leaf with a handle, alone or in its frame.
sizes:
  w: 0.72..1
  h: 1.98..2.2
  t: 0.035..0.055
  jamb: 0.08..0.18
define:
  handle:
    - at: [w/2 - 0.07, 0, 1]
      mirror: y
      one_of:
        - {tube: [[0, 0, 0], [0, 0.07, 0], [-0.12, 0.07, 0]], radius: 0.011}
        - {ellipsoid: [0.06, [0.01, 0.09], 0.06]}
        - {tube: [[0, 0, -0.15], [0, 0.07, -0.15], [0, 0.07, 0.25], [0, 0, 0.25]], radius: 0.012}
  leaf:
    - {box: [w, t, [0, h]]}
    - {use: handle}
  panelled:
    - {box: [w, t, [0, h]]}
    - {box: [0.3*w, 0.025, 0.24*h], at: [0.2*w, t/2, 0.2*h], step: [0, 0, 0.31*h], repeat: 3, mirror: xy, cut: true}
    - {use: handle}
  frame:
    - {box: [0.07, jamb, [0, h]], at: [w/2 + 0.035, 0, 0], mirror: x}
    - {box: [w + 0.14, jamb, [h, h + 0.07]]}
variants:
  framed:
    weight: 3
    parts: [{one_of: [{use: leaf}, {use: panelled}]}, {use: frame}]
  flush:
    weight: 2
    parts: [{use: leaf}]
  panelled:
    weight: 2
    parts: [{use: panelled}]
  double:
    weight: 2
    parts:
      - {use: leaf, at: [-w/2, 0, 0], mirror: x}
      - {use: frame, sizes: {w: 2*w}, chance: 0.8}
  glazed:
    parts:
      - {use: leaf}
      - {box: [0.68*w, 0.2, [h*(0.12..0.5), 0.92*h]], cut: true}
      - {box: [0.7*w, 0.006, [0.1*h, 0.93*h]], chance: 0.7}
      - {box: [0.7*w, 0.03, 0.025], at: [0, 0, 0.28*h], to: [0, 0, 0.76*h], repeat: 4}
      - {box: [0.025, 0.03, [0.1, h - 0.1]]}
      - {use: frame, chance: 0.6}
  entrance:
    parts:
      - {use: panelled}
      - {use: frame}
      - one_of:
          - parts: [{box: [w + 0.7, 0.015, [0, h]]}, {use: frame, sizes: {w: w + 0.7}}]
          - {cylinder: [w + 0.14, 0.9*w, 0.9*t], turn: [90, 0, 0], at: [0, 0, h]}
  ajar:
    parts:
      - {use: frame}
      - {parts: [{use: leaf, at: [w/2, 0, 0]}], turn: [0, 0, -(8..45)], at: [-w/2, 0, 0]}
