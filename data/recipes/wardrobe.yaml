name: wardrobe
aliases: [armoire]
parent: cabinet
keywords: [furniture, bedroom, storage, clothes, closet, hanging]
description: A tall, deep cupboard for hanging clothes, with full-height doors.
sizes:
  w: 0.85..1.3
  d: 0.48..0.68
  h: 1.75..2.4
  doors: 2
define:
  body:
    - {box: [w, d, [0, h]]}
  fronts:
    - {box: [w/doors - 0.012, 0.02, [0.08, h - 0.03]], at: [w/doors/2 - w/2, -d/2, 0], step: [w/doors, 0, 0], repeat: doors}
    - {box: [0.018, 0.05, 0.1..0.4], at: [0.05, -d/2 - 0.02, 0.5*h], mirror: x}
  carcass:
    - {box: [0.02, d, [0, h]], at: [-w/2, 0, 0], to: [w/2, 0, 0], repeat: 2 + (w > 1.1)}
    - {box: [w, d, 0.02], at: [0, 0, 0.05], to: [0, 0, h], repeat: 2}
    - {box: [w, 0.01, [0, h]], at: [0, d/2, 0]}
    - {box: [w, d, 0.02], at: [0, 0, h - 0.35]}
    - {tube: [[-w/2, 0, h - 0.45], [w/2, 0, h - 0.45]], radius: 0.013}
    - {box: [[0, w/2], d, 0.02], at: [0, 0, 0.4], step: [0, 0, 0.35], repeat: 3, when: w > 1.1}
variants:
  two door:
    weight: 3
    parts: [{use: body}, {use: fronts}]
  fitted inside:
    weight: 3
    sizes: {w: 0.8..2}
    parts: [{use: carcass}, {use: fronts}]
  wide:
    weight: 3
    sizes: {w: 1.4..3.4, doors: round(w/0.5)}
    parts: [{use: body}, {use: fronts}]
  armoire:
    weight: 2
    sizes: {w: 0.95..1.5, h: 1.7..2.05}
    parts:
      - {use: body}
      - {use: fronts}
      - {box: [w, d, [h, h + 0.08]], taper: [1.1, 1.18]}
      - {box: [w + 0.05, d + 0.05, [0, 0.08]]}
      - {box: [0.07, 0.07, [-0.1, 0]], at: [w/2 - 0.03, d/2 - 0.03, 0], mirror: xy, chance: 0.7}
  narrow:
    weight: 2
    sizes: {w: 0.5..0.85, doors: 1|2}
    parts: [{one_of: [{use: body}, {use: body}, {use: carcass}]}, {use: fronts}]
  sliding:
    sizes: {w: 1.5..2.6}
    parts:
      - {use: carcass}
      - {box: [[-w/2, 0.03], 0.02, [0.05, h]], at: [w*(0|0|0.3), -d/2 - 0.025, 0]}
      - {box: [[0, w/2], 0.02, [0.05, h]], at: [0, -d/2, 0]}
  open system:
    sizes: {w: 1.2..3.6, bays: round(w/0.75)}
    parts:
      - {box: [w, d, [0, h]], without: [front]}
      - {box: [0.02, d, [0, h]], at: [-w/2, 0, 0], to: [w/2, 0, 0], repeat: bays + 1}
      - {box: [w, d, 0.02], at: [0, 0, h - 0.35]}
      - {tube: [[-w/2, 0, h - 0.45], [w/2, 0, h - 0.45]], radius: 0.013}
      - {box: [[w/2 - w/bays, w/2], d, 0.02], at: [0, 0, 0.35], step: [0, 0, 0.35], repeat: 3}
      - {box: [[-w/2, w/bays - w/2], d, [0, 0.4..0.8]], chance: 0.5}
  open:
    sizes: {w: 0.9..1.6}
    parts:
      - {use: carcass}
      - {box: [[-w/2, 0], 0.02, [0.06, h]], turn: [0, 0, 20..110], at: [w/2, -d/2, 0], mirror: x, chance: 0.6}
