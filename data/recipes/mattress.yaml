name: mattress
keywords: [bedding, bed, sleep, foam, sprung, air mattress, pad]
description: A thick, soft slab as long as a person.
sizes: {w: 1.35..1.9, l: 1.9..2.05, t: 0.18..0.3}
variants:
  double:
    weight: 3
    parts:
      - {box: [w, l, t], round: 0.04..0.07, corner: 0.08}
  single:
    weight: 3
    sizes: {w: 0.8..1, t: 0.14..0.24}
    parts:
      - {box: [w, l, t], round: 0.04, corner: 0.06}
  pillow top:
    parts:
      - {box: [w, l, t], round: 0.03, corner: 0.08}
      - {box: [w, l, [t/2 - 0.01, t/2 + 0.08]], round: 0.04, corner: 0.1}
  thin:
    sizes: {w: 0.7..1.3, t: 0.07..0.11}
    parts:
      - {box: [w, l, t], round: 0.03}
  inflatable:
    sizes: {w: 0.75..1.4}
    parts:
      - {tube: [[0, -0.46*l, 0], [0, 0.46*l, 0]], radius: 0.09, ends: round, at: [0.09 - w/2, 0, 0], to: [w/2 - 0.09, 0, 0], repeat: w/0.14}
