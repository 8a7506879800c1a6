name: crib
aliases: [baby cot, baby bed]
parent: bed
keywords: [furniture, nursery, baby, cot, cradle, bassinet, playpen]
description: A small bed with high, barred sides.
sizes: {l: 1.2..1.4, w: 0.62..0.76, h: 0.85..1, deck: 0.22..0.4}
define:
  bed:
    - {box: [l, w, [deck, deck + 0.12]]}
    - {box: [0.045, 0.045, [0, h + 0.02]], at: [l/2, w/2, 0], mirror: xy}
    - {box: [l, 0.03, 0.04], at: [0, w/2, h - 0.02], mirror: y}
    - {box: [0.025, 0.014, [deck, h]], at: [-0.42*l, w/2, 0], to: [0.42*l, w/2, 0], repeat: 11, mirror: y}
variants:
  barred:
    weight: 3
    parts:
      - {use: bed}
      - {box: [0.03, w, 0.04], at: [l/2, 0, h - 0.02], mirror: x}
      - {box: [0.014, 0.025, [deck, h]], at: [l/2, -0.33*w, 0], to: [l/2, 0.33*w, 0], repeat: 5, mirror: x}
  solid ends:
    weight: 2
    parts:
      - {use: bed}
      - {box: [0.025, w, [deck - 0.1, h + (0..0.1)]], at: [l/2, 0, 0], mirror: x}
  with drawer:
    sizes: {deck: 0.32}
    parts:
      - {use: bed}
      - {box: [l, w, [0.06, deck]]}
      - {box: [0.025, w, [deck, h]], at: [l/2, 0, 0], mirror: x}
      - {cylinder: [w, 0.3, 0.03], turn: [90, 0, 90], at: [l/2, 0, h], mirror: x}
  cradle:
    sizes: {l: 0.85..0.95, w: 0.45, h: 0.6..0.75, deck: 0.28}
    parts:
      - {use: bed}
      - {box: [0.02, w, [deck, h + 0.08]], at: [l/2, 0, 0], mirror: x}
      - {tube: [[l/2, -0.38, 0.07], [l/2, 0, -0.02], [l/2, 0.38, 0.07]], radius: 0.022, smooth: true, square: 1, mirror: x}
