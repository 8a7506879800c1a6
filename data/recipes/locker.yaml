name: locker
parent: cabinet
keywords: [furniture, school, gym, changing room, steel, storage]
description: A tall, narrow steel cupboard, alone or in a row.
sizes: {unit: 0.3..0.4, d: 0.42..0.52, h: 1.7..1.9, n: 1, tiers: 1, w: n*unit, foot: 0|0.12}
parts:
  - {box: [w, d, [foot, h]]}
  - {box: [0.04, 0.04, [0, foot + 0.01]], at: [w/2 - 0.02, d/2 - 0.02, 0], mirror: xy}
  - {at: [unit/2 - w/2, -d/2, foot], step: [unit, 0, 0], repeat: n, parts: [{step: [0, 0, (h - foot)/tiers], repeat: tiers, parts: [{box: [unit - 0.04, 0.03, [0.02, (h - foot)/tiers - 0.02]]}, {box: [0.025, 0.07, 0.09], at: [0.3*unit, 0, (h - foot)/tiers/2]}]}]}
variants:
  row:
    weight: 3
    sizes: {n: 2|3|4}
  single:
    weight: 2
  tiered:
    weight: 2
    sizes: {n: 3|4, tiers: 2|3}
  sloping top:
    sizes: {n: 3}
    parts:
      - {extrude: [[-d/2, h], [d/2, h], [d/2, h + 0.18]], plane: yz, depth: w}
  open:
    parts:
      - {box: [unit - 0.04, [-d, d/2 - 0.02], [foot + 0.03, h - 0.32]], cut: true}
      - {box: [unit - 0.04, [-d, d/2 - 0.02], [h - 0.3, h - 0.03]], cut: true}
      - {box: [[-unit, 0], 0.02, [foot, h]], turn: [0, 0, 50..120], at: [w/2, -d/2, 0]}
