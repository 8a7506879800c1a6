name: medicine cabinet
aliases: [bathroom cabinet, mirror cabinet]
parent: cabinet
keywords: [bathroom, wall, storage, mirror, first aid]
description: A shallow wall cupboard, usually with a mirrored door.
sizes: {w: 0.35..0.55, d: 0.11..0.18, h: 0.5..0.75}
variants:
  one door:
    weight: 2
    parts:
      - {box: [w, d, [0, h]]}
      - {box: [w + 0.02, 0.015, [-0.01, h + 0.01]], at: [0, -d/2, 0]}
  wide:
    weight: 2
    sizes: {w: 0.6..1.1}
    parts:
      - {box: [w, d, [0, h]]}
      - {box: [[0.005, w/2], 0.02, [0, h]], at: [0, -d/2, 0], mirror: x}
  with open shelf:
    parts:
      - {box: [w, d, [0, h]]}
      - {box: [w - 0.035, [-d, d/2 - 0.01], [0.02, 0.16]], cut: true}
      - {box: [w + 0.04, d + 0.03, [h, h + 0.025]]}
  open:
    parts:
      - {box: [w, d, [0, h]], without: [front]}
      - {box: [w, d, 0.008], at: [0, 0, h/3], step: [0, 0, h/3], repeat: 2}
      - {box: [[-w, 0], 0.015, [0, h]], turn: [0, 0, 40..110], at: [w/2, -d/2, 0]}
