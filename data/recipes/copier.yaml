name: copier
aliases: [photocopier, copy machine]
parent: printer
keywords: [office, machine, paper, scanner, multifunction, xerox]
description: A floor-standing machine with paper drawers, an output bay and a scanner on top.
sizes: {w: 0.56..0.68, d: 0.58..0.72, h: 0.95..1.08}
parts:
  - {box: [w, d, [0, h]], round: 0.015}
  - {box: [[-w, 0.3*w], [-d, 0.3*d], [h - 0.26, h - 0.12]], cut: true}
  - {box: [0.96*w, 0.85*d, [h, h + 0.04]]}
  - {box: [[-0.48*w, -0.15*w], 0.8*d, [h, h + 0.13]], round: 0.025}
  - {box: [0.5*w, 0.5*d, 0.012], turn: [0, -12, 0], at: [0.08*w, 0, h + 0.11]}
  - {box: [0.28, 0.16, 0.03], turn: [30, 0, 0], at: [0.15*w, -d/2 - 0.04, h - 0.04]}
  - {box: [0.94*w, 0.03, 0.1], at: [0, -d/2, 0.09], step: [0, 0, 0.12], repeat: (h - 0.4)/0.15}
variants:
  floor standing:
    weight: 3
  with side tray:
    weight: 2
    parts:
      - {box: [[0, 0.3], 0.36, 0.015], turn: [0, -20, 0], at: [w/2, 0, 0.52*h]}
  with finisher:
    weight: 2
    parts:
      - {box: [[-w/2 - 0.42, -w/2], 0.9*d, [0.03, h - 0.08]], round: 0.015}
      - {box: [[-0.32, 0], 0.4, 0.02], turn: [0, 22, 0], at: [-w/2 - 0.41, 0, 0.5*h], step: [0, 0, 0.28], repeat: 2}
  desktop:
    sizes: {w: 0.48..0.58, d: 0.48..0.55, h: 0.52..0.6}
