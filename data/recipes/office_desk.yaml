name: office desk
parent: desk
keywords: [furniture, office, work, executive desk, pedestal, drawers]
description: A broad work top on steel legs, panels or drawer pedestals.
sizes: {w: 1.4..1.9, d: 0.7..0.9, h: 0.74}
parts:
  - {box: [w, d, [h - 0.03, h]]}
define:
  pedestal:
    - {box: [0.42, d - 0.06, [0.02, h - 0.03]], at: [w/2 - 0.23, 0, 0]}
  modesty panel:
    - {box: [w - 0.06, 0.02, [0.1..0.4, h - 0.03]], at: [0, 0.42*d, 0]}
variants:
  one pedestal:
    weight: 2
    parts:
      - {use: pedestal}
      - {use: modesty panel}
      - {box: [0.03, d, [0, h - 0.03]], at: [0.02 - w/2, 0, 0]}
  cantilever legs:
    weight: 2
    parts:
      - {use: modesty panel}
      - {box: [0.05, 0.12, [0, h - 0.03]], at: [0.46*w, 0.25*d, 0], mirror: x}
      - {box: [0.06, 0.9*d, [0, 0.04]], at: [0.46*w, 0, 0], mirror: x}
  executive:
    weight: 2
    sizes: {w: 1.7..2.1}
    parts:
      - {use: pedestal, mirror: x}
      - {use: modesty panel}
  with return:
    parts:
      - {use: modesty panel}
      - {box: [0.03, d, [0, h - 0.03]], at: [w/2 - 0.02, 0, 0], mirror: x}
      - {box: [[w/2 - 0.55, w/2], [-1.4, 0], [h - 0.03, h]]}
      - {box: [[w/2 - 0.55, w/2], [-1.4, -0.98], [0, h]]}
  four legs:
    parts:
      - {box: [0.05, 0.05, [0, h - 0.03]], at: [w/2 - 0.04, d/2 - 0.04, 0], mirror: xy}
      - {box: [0.42, 0.56, [0.02, 0.6]], at: [w/2 - 0.32, -0.08, 0]}
