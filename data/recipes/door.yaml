name: door
keywords: [fitting, entrance, room, building, front door, double door, french door, doorframe]
description: A tall, flat leaf with a handle, alone or in its frame, or the framed doorway itself.
sizes:
  w: 0.62..1
  h: 1.98..2.2
  t: 0.035..0.055
  jamb: 0.08..0.2
  casing: 0.05..0.12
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
    - {box: [casing, jamb, [0, h]], at: [w/2 + casing/2, 0, 0], mirror: x}
    - {box: [w + 2*casing, jamb, [h, h + casing]]}
  glazed:
    - {use: leaf}
    - {box: [w*(0.6..0.8), 0.2, [h*(0.1..0.5), 0.92*h]], cut: true}
variants:
  framed:
    weight: 4
    parts:
      - {one_of: [{use: leaf}, {use: panelled}], at: [0, (jamb - t)*(-0.5|0|0.5), 0]}
      - {use: frame}
  flush:
    weight: 3
    parts: [{use: leaf}]
  panelled:
    weight: 2
    parts: [{use: panelled}]
  double:
    weight: 2
    sizes: {w: 0.55..0.92}
    parts:
      - {use: leaf, at: [-w/2, 0, 0], mirror: x}
      - {use: frame, sizes: {w: 2*w}, chance: 0.8}
  doorway:
    weight: 3
    sizes: {w: 0.7..1.2}
    parts: [{use: frame}]
  glazed:
    weight: 2
    parts:
      - {use: glazed}
      - {box: [0.82*w, 0.006, [0.1*h, 0.93*h]], chance: 0.4}
      - chance: 0.5
        parts:
          - {box: [0.82*w, 0.03, 0.025], at: [0, 0, 0.28*h], to: [0, 0, 0.76*h], repeat: 4}
          - {box: [0.025, 0.03, [0.1, h - 0.1]]}
      - {use: frame, chance: 0.6}
  ajar:
    weight: 2
    parts:
      - {use: frame}
      - {parts: [{use: leaf, at: [w/2, 0, 0]}], turn: [0, 0, -(8..110)], at: [-w/2, -jamb/2, 0]}
  entrance:
    sizes: {w: 0.85..1.05}
    parts:
      - {use: panelled}
      - {use: frame}
      - one_of:
          - parts: [{box: [w + 0.7, 0.015, [0, h]]}, {use: frame, sizes: {w: w + 0.7}}]
          - {cylinder: [w + 0.14, 0.9*w, 0.9*t], turn: [90, 0, 0], at: [0, 0, h]}
  sliding:
    parts:
      - {box: [w, t, [0, h]], at: [-w/2, t/2, 0]}
      - {box: [w, t, [0, h]], at: [w*(-0.5..0.5), -t/2, 0]}
      - {use: frame, sizes: {w: 2*w}}
  folding:
    sizes: {w: 0.6..0.9, fold: 3..30}
    parts:
      - {box: [[0, w/2], 0.03, [0, h]], turn: [0, 0, fold], at: [0, -sin(fold)*w/2, 0], mirror: x}
      - {use: frame, chance: 0.6}
