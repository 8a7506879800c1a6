name: china cabinet
aliases: [hutch, welsh dresser]
parent: cabinet
keywords: [furniture, dining room, crockery, display cabinet, curio, shelves]
description: A cupboard base under a shallower case of shelves.
sizes: {w: 0.9..1.6, d: 0.42..0.52, h: 1.85..2.15, base: 0.75..0.88, up: 0.3}
parts:
  - {box: [w, d, [0, base]]}
  - {box: [w + 0.04, d + 0.04, [base - 0.03, base]]}
  - {box: [w, [d/2 - up, d/2], [base, h]], without: [front]}
  - {box: [w + 0.08, [d/2 - up - 0.04, d/2], [h, h + 0.06]]}
  - {box: [w, [d/2 - up, d/2], 0.02], at: [0, 0, base + 0.38], to: [0, 0, h - 0.27], repeat: 2|3}
variants:
  open shelves:
    weight: 2
  glazed:
    weight: 2
    parts:
      - {box: [w, 0.02, [base, h]], at: [0, d/2 - up, 0]}
  with niche:
    parts:
      - {box: [w, [d/2 - up, d/2], [base + 0.38, h]]}
  framed doors:
    sizes: {up: 0.38}
    parts:
      - {box: [0.05, 0.025, [base, h]], at: [-w/2, d/2 - up, 0], to: [w/2, d/2 - up, 0], repeat: 3|4}
      - {cylinder: [w, 0.35, 0.04], turn: [90, 0, 0], at: [0, d/2 - up, h]}
