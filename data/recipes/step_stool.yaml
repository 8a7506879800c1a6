name: step stool
aliases: [kick stool]
parent: stool
keywords: [furniture, step, reach, kitchen, child, library]
description: A low stand with one or two treads to climb on.
sizes: {w: 0.36..0.45, d: 0.25..0.32, h: 0.2..0.26}
variants:
  two steps:
    weight: 2
    parts:
      - {extrude: [[-0.2, 0], [0.2, 0], [0.17, 2*h], [-0.02, 2*h], [-0.03, h], [-0.19, h]], plane: yz, depth: 0.02, at: [w/2 - 0.02, 0, 0], mirror: x}
      - {box: [w, 0.21, 0.022], at: [0, -0.11, h], step: [0, 0.19, h], repeat: 2}
  moulded:
    weight: 2
    parts:
      - {box: [w, d, [0, h]], taper: 0.82, corner: 0.04}
      - {box: [0.6*w, 0.6, 1.4*h], round: 0.04, cut: true}
      - {box: [0.6, 0.55*d, 1.4*h], round: 0.04, cut: true}
  folding:
    parts:
      - {tube: [[w/2, -0.25, 0], [w/2, 0.14, 0.8], [0, 0.14, 0.8]], radius: 0.013, mirror: x}
      - {tube: [[w/2, 0.03, 0.56], [w/2, 0.28, 0]], radius: 0.012, mirror: x}
      - {box: [w, 0.22, 0.03], at: [0, -0.14, h], step: [0, 0.14, h], repeat: 2}
  round:
    parts:
      - {revolve: [[0.22, 0], [0.2, 0.2], [0.16, 0.21], [0.14, 0.41]]}
      - {box: [0.15, 0.6, [0.23, 0.36]], around: 2, arc: 90, cut: true}
