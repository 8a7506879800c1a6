name: projector screen
aliases: [projection screen]
parent: screen
keywords: [office, classroom, presentation, cinema, roller]
description: A large sheet drawn from a roller, hanging or on a stand.
sizes: {w: 1.6..2.8, h: w*(0.58..0.78)}
define:
  sheet:
    - {box: [w, 0.005, [0, h]]}
    - {box: [w + 0.1, 0.08, 0.08], round: 0.02, at: [0, 0, h]}
    - {box: [w + 0.02, 0.03, 0.03]}
variants:
  hanging:
    weight: 3
    parts:
      - {use: sheet}
  tripod:
    weight: 2
    sizes: {w: 1.3..1.9}
    parts:
      - {use: sheet, at: [0, 0, 0.8]}
      - {cylinder: [0.03, 0.03, [0.3, h + 0.95]], at: [0, 0.04, 0]}
      - {at: [0, 0.04, 0], parts: [{tube: [[0, 0, 0.45], [0, 0.5, 0]], radius: 0.012, around: 3}]}
  fixed frame:
    parts:
      - {box: [w, 0.04, h]}
      - {box: [w - 0.14, 0.04, h - 0.14], at: [0, -0.02, 0], cut: true}
  on legs:
    parts:
      - {box: [w, 0.02, [0.7, 0.7 + h]]}
      - {box: [0.035, 0.035, [0, 0.7 + h]], at: [w/2, 0, 0], mirror: x}
      - {box: [0.035, 0.8, [0, 0.035]], at: [w/2, 0, 0], mirror: x}
