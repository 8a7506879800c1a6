name: lectern
aliases: [podium]
parent: stand
keywords: [furniture, speech, lecture, pulpit, reading, presentation]
description: A tall stand with a sloping top for a speaker's notes.
sizes: {w: 0.5..0.7, d: 0.38..0.48, h: 1.05..1.18}
parts:
  - {turn: [15..24, 0, 0], at: [0, 0, h], parts: [{box: [w, d, 0.03]}, {box: [w, 0.02, [0, 0.04]], at: [0, -d/2, 0]}]}
variants:
  cabinet:
    weight: 3
    parts:
      - {extrude: [[-0.42*d, 0], [0.42*d, 0], [0.42*d, h + 0.05], [-0.42*d, h - 0.06]], plane: yz, depth: 0.9*w}
      - {box: [0.82*w, [-d, 0.36*d], 0.4], at: [0, 0, 0.28], step: [0, 0, 0.43], repeat: 2, cut: true}
      - {box: [w, d, [0, 0.05]]}
  column:
    weight: 2
    parts:
      - {box: [w*(0.2..0.6), 0.06..0.16, [0, h]], taper: [1..1.4, 1]}
      - {box: [0.9*w, d, [0, 0.04]]}
  turned:
    parts:
      - {revolve: [[0.24, 0], [0.22, 0.05], [0.06, 0.14], [0.035, 0.4], [0.07, 0.55], [0.03, 0.7], [0.05, h]]}
  twin posts:
    parts:
      - {cylinder: [0.05, 0.05, [0, h]], at: [0.22*w, 0, 0], mirror: x}
      - {cylinder: [w, d, [0, 0.025]], square: 0.5}
      - {tube: [[0.3*w, 0.4*d, h + 0.05], [0.3*w, 0.3*d, h + 0.28], [0.2*w, 0, h + 0.38]], radius: [0.005, 0.005, 0.012], smooth: true}
