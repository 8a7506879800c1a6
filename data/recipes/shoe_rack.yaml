name: shoe rack
aliases: [shoe shelf]
parent: rack
keywords: [furniture, hallway, storage, shoes, tiers, entryway]
description: A low stand with a few shallow tiers of bars or boards.
sizes: {w: 0.6..1, d: 0.26..0.33, n: 2|3|4, gap: 0.17..0.22, h: n*gap}
define:
  posts:
    - {box: [0.025, 0.025, [0, h]], at: [w/2, d/2, 0], mirror: xy}
variants:
  slatted:
    weight: 2
    parts:
      - {use: posts}
      - {at: [0, 0, 0.08], to: [0, 0, h - 0.02], repeat: n, parts: [{box: [w, 0.04, 0.012], at: [0, -0.42*d, 0], to: [0, 0.42*d, 0], repeat: 4}, {box: [0.02, d, 0.025], at: [w/2, 0, 0], mirror: x}]}
  sloping bars:
    weight: 2
    parts:
      - {use: posts}
      - {at: [0, 0, 0.1], to: [0, 0, h - 0.05], repeat: n, parts: [{turn: [14, 0, 0], parts: [{box: [w, 0.014, 0.014], at: [0, 0.4*d, 0], mirror: y}, {box: [0.014, d, 0.014], at: [w/2, 0, 0], mirror: x}]}]}
  boards:
    weight: 2
    parts:
      - {box: [0.02, d, [0, h]], at: [w/2, 0, 0], mirror: x}
      - {box: [w, d, 0.018], at: [0, 0, 0.05], to: [0, 0, h], repeat: n + 1}
  with shoes:
    sizes: {n: 2|3}
    parts:
      - {use: posts}
      - {at: [0, 0, 0.08], to: [0, 0, h - 0.02], repeat: n, parts: [{box: [w, d, 0.012]}, {ellipsoid: [0.09, 0.27, [0, 0.09]], square: 0.4, at: [-0.38*w, 0, 0], to: [0.38*w, 0, 0], repeat: 6, chance: 0.8, vary: true}]}
