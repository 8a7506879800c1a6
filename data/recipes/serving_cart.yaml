name: serving cart
aliases: [serving trolley, bar cart, tea trolley]
keywords: [furniture, wheels, drinks, kitchen, hotel, tiers]
description: Two or three trays on four posts with wheels.
sizes: {w: 0.6..0.9, d: 0.38..0.5, h: 0.72..0.88, tiers: 2, lip: 0.03}
define:
  frame:
    - {box: [w, d, [0, lip]], without: [top], at: [0, 0, 0.17], to: [0, 0, h - lip], repeat: tiers}
    - {cylinder: [0.025, 0.025, [0.07, h]], at: [w/2, d/2, 0], mirror: xy}
    - {cylinder: [0.08, 0.08, 0.03], turn: [90, 0, 0], at: [w/2, d/2, 0.04], mirror: xy}
  handle:
    - {tube: [[w/2, d/2, h], [w/2 + 0.07, d/2, h + 0.08], [w/2 + 0.07, 0, h + 0.08]], radius: 0.012, mirror: y}
variants:
  two tiers:
    weight: 2
    parts:
      - {use: frame}
      - {use: handle}
  three tiers:
    weight: 2
    sizes: {tiers: 3}
    parts:
      - {use: frame}
      - {use: handle, mirror: x}
  baskets:
    sizes: {w: 0.38..0.46, d: 0.3..0.34, tiers: 3, lip: 0.1}
    parts:
      - {use: frame}
  large wheels:
    parts:
      - {use: frame}
      - {use: handle}
      - {turn: [90, 0, 0], at: [-w/2, d/2 + 0.025, 0.19], mirror: y, parts: [{ring: 0.18, radius: 0.012}, {box: [0.36, 0.01, 0.01], around: 3, arc: 120}]}
