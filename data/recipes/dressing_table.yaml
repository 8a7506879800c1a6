name: dressing table
aliases: [vanity table, makeup table]
parent: table
keywords: [furniture, bedroom, mirror, vanity, drawers]
description: A small table with drawers and an upright mirror at the back.
sizes: {w: 0.8..1.3, d: 0.38..0.5, h: 0.75, glass: 0.55..0.8}
parts:
  - {box: [w, d, [h - 0.13, h]]}
define:
  legs:
    - {box: [0.028, 0.028, [0, h - 0.1]], taper: 1.7, at: [w/2 - 0.04, d/2 - 0.04, 0], mirror: xy}
  pane:
    - {box: [0.55*w, 0.025, [h, h + glass]], at: [0, d/2 - 0.03, 0]}
variants:
  oval mirror:
    weight: 2
    parts:
      - {use: legs}
      - {cylinder: [0.5*w, glass, 0.03], turn: [90, 0, 0], at: [0, d/2 - 0.06, h + glass/2 + 0.04]}
      - {box: [w, [d/2 - 0.16, d/2], [h, h + 0.1]]}
  pedestals:
    weight: 2
    parts:
      - {use: pane}
      - {box: [0.3*w, d, [0.02, h]], at: [0.35*w, 0, 0], mirror: x}
  triple mirror:
    parts:
      - {use: legs}
      - {use: pane}
      - {box: [[0, 0.22*w], 0.02, [h, h + 0.85*glass]], turn: [0, 0, -30], at: [0.275*w, d/2 - 0.03, 0], mirror: x}
  one pedestal:
    parts:
      - {use: pane}
      - {use: legs}
      - {box: [0.34*w, d, [0.02, h]], at: [0.33*w, 0, 0]}
