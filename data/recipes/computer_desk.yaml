name: computer desk
parent: desk
keywords: [furniture, home office, keyboard tray, pc, gaming desk, study]
description: A desk with a keyboard tray, a raised shelf or a bay for a computer.
sizes: {w: 0.9..1.5, d: 0.5..0.7, h: 0.75}
parts:
  - {box: [w, d, [h - 0.025, h]]}
define:
  tray:
    - {box: [0.6, 0.35, [h - 0.12, h - 0.02]], without: [top, front, back], at: [-0.1*w, 0.08 - d/2, 0]}
  panels:
    - {box: [0.02, d, [0, h]], at: [w/2 - 0.01, 0, 0], mirror: x}
    - {box: [w, 0.018, [0.35, h]], at: [0, 0.42*d, 0]}
  riser:
    - {box: [w*(0.6..1), 0.22, [h, h + 0.13]], without: [front, back, bottom], at: [0, d/2 - 0.11, 0]}
variants:
  tower bay:
    weight: 3
    parts:
      - {use: tray}
      - {use: panels}
      - {box: [[w/2 - 0.28, w/2], d, [0.05, h - 0.15]], without: [front]}
  steel frame:
    weight: 2
    parts:
      - {tube: [[w/2 - 0.02, d/2 - 0.02, h - 0.02], [w/2 - 0.02, d/2 - 0.02, 0.02], [w/2 - 0.02, 0, 0.02]], radius: 0.016, square: 1, mirror: xy}
      - {use: riser, chance: 0.6}
      - {box: [w, 0.025, 0.025], at: [0, d/2 - 0.02, 0.25]}
  with hutch:
    parts:
      - {use: tray}
      - {use: panels}
      - {box: [w, 0.25, [h, h + 0.7]], without: [front, bottom], at: [0, d/2 - 0.125, 0]}
      - {box: [w, 0.25, 0.02], at: [0, d/2 - 0.125, h + 0.48]}
  gaming:
    sizes: {w: 1.2..1.6}
    parts:
      - {tube: [[0.42*w, 0.45*d, 0.02], [0.42*w, -0.45*d, 0.02], [0.42*w, 0.35*d, h - 0.04], [0.42*w, -0.4*d, h - 0.04]], radius: 0.024, square: 1, mirror: x}
      - {use: riser, chance: 0.5}
  trolley:
    sizes: {w: 0.7..0.85}
    parts:
      - {use: tray}
      - {use: panels}
      - {use: riser}
      - {box: [w, 0.7*d, 0.02], at: [0, 0.15*d, 0.08]}
