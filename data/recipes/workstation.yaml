name: workstation
parent: desk
keywords: [furniture, office, cubicle, carrel, partition, open plan]
description: A desk with screens around it, alone or in a cluster.
sizes: {w: 1.3..1.8, d: 0.65..0.8, h: 0.74, screen: 1.1..1.55}
define:
  place:
    - {box: [w, [-d, 0], [h - 0.03, h]]}
    - {box: [0.05, 0.05, [0, h - 0.03]], at: [w/2 - 0.04, 0.04 - d, 0], step: [0, d - 0.08, 0], repeat: 2, mirror: x}
  drawers:
    - {box: [0.4, [-d + 0.05, -0.1], [0.02, 0.62]], at: [0.3 - w/2, 0, 0]}
variants:
  screened:
    weight: 2
    parts:
      - {use: place}
      - {use: drawers}
      - {box: [w, 0.04, [0.6, screen]]}
  cubicle:
    weight: 2
    sizes: {w: 1.7..2.2}
    parts:
      - {use: place}
      - {use: drawers}
      - {box: [w, 0.06, [0, screen]]}
      - {box: [0.06, [-w, 0], [0, screen]], at: [w/2, 0, 0], mirror: x}
      - {box: [[w/2 - 0.6, w/2], [-w, 0], [h - 0.03, h]]}
  corner:
    parts:
      - {use: place}
      - {use: drawers}
      - {box: [[w/2 - 0.6, w/2], [-w, 0], [h - 0.03, h]]}
      - {box: [[w/2 - 0.6, w/2], 0.03, [0, h]], at: [0, -w, 0]}
  facing pairs:
    sizes: {n: 1|2}
    parts:
      - {use: place, repeat: n, step: [w, 0, 0], mirror: y}
      - {box: [w, 0.04, [h, 1.15]], repeat: n, step: [w, 0, 0]}
  carrel:
    sizes: {w: 0.85..1}
    parts:
      - {use: place}
      - {box: [w, [-d, 0], [0.5, 1.3]], without: [top, bottom, front]}
      - {box: [w, [-0.25, 0], 0.02], at: [0, 0, 1.12]}
