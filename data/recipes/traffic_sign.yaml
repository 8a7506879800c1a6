name: traffic sign
aliases: [road sign, street sign]
parent: sign
keywords: [street, road, speed limit, warning, yield]
description: A thin round, triangular or rectangular plate high on a slim post.
sizes: {h: 1.7..3, w: 0.45..0.9, d: 0.05..0.09, span: 0}
parts:
  - {cylinder: [d, d, [0, h + 0.2*w]], at: [-span, d/2, 0], to: [span, d/2, 0], repeat: 1 + (span > 0)}
variants:
  round:
    weight: 2
    parts:
      - {cylinder: [w, w, 0.015], turn: [90, 0, 0], at: [0, 0, h]}
      - {box: [0.8*w, 0.015, 0.3], at: [0, 0, h - w/2 - 0.2], chance: 0.35}
  rectangle:
    weight: 3
    parts:
      - {box: [w*(0.6..1), 0.015, w*(0.8..1.3)], at: [0, 0, h]}
  triangle:
    parts:
      - {extrude: [[-0.58*w, -0.35*w], [0.58*w, -0.35*w], [0, 0.65*w]], plane: xz, depth: 0.015, turn: [0, 0|180, 0], at: [0, 0, h]}
  diamond:
    parts:
      - {box: [0.85*w, 0.015, 0.85*w], turn: [0, 45, 0], at: [0, 0, h]}
  parking:
    weight: 3
    sizes: {h: 2..2.8, w: 0.22..0.45}
    parts:
      - {box: [w, 0.012, 0.45], at: [w*(0|0.5), 0, h - 0.1], step: [0, 0, -0.48], repeat: 1|1|2}
  stacked:
    weight: 2
    sizes: {h: 2.2..3, w: 0.45..0.75}
    parts:
      - {box: [w*(0.7..1), 0.012, 0.3..0.6], at: [0, 0, h], step: [0, 0, -0.55], repeat: 2|2|3, vary: true}
  low:
    sizes: {h: 1..1.6}
    parts:
      - {box: [w*(0.7..1), 0.015, w*(0.7..1.2)], at: [0, 0, h]}
  two posts:
    sizes: {h: 1.2..3, w: 1.2..2.4, span: 0.33*w}
    parts:
      - {box: [w, 0.02, w*(0.45..0.7)], at: [0, 0, h]}
  street names:
    parts:
      - {box: [[-0.1, 0.9], 0.02, 0.2], turn: [0, 0, 90*i], at: [0, 0, h + 0.1], step: [0, 0, -0.22], repeat: 2}
