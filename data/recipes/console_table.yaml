name: console table
aliases: [hall table, sofa table, entryway table]
parent: table
keywords: [furniture, hallway, narrow, wall, demilune]
description: A long, shallow, rather high table that stands against a wall.
sizes: {w: 0.9..1.6, d: 0.28..0.42, h: 0.74..0.86, leg: 0.03..0.055}
define:
  frame:
    - {box: [w, d, [h - 0.03, h]]}
    - {box: [leg, leg, [0, h - 0.01]], at: [w/2 - leg, d/2 - leg, 0], mirror: xy}
  drawers:
    - {box: [w - leg, d - leg, [h - 0.15, h - 0.01]]}
    - {ellipsoid: [0.03, 0.06, 0.03], at: [w/4, -d/2, h - 0.09], mirror: x}
variants:
  with drawers:
    weight: 2
    parts:
      - {use: frame}
      - {use: drawers}
  with shelf:
    weight: 2
    parts:
      - {use: frame}
      - {use: drawers, chance: 0.5}
      - {box: [w - leg, d - leg, 0.025], at: [0, 0, 0.15]}
  slim:
    sizes: {leg: 0.022}
    parts:
      - {use: frame}
      - {box: [leg, d - leg, leg], at: [w/2 - leg, 0, 0.01], mirror: x}
  half round:
    sizes: {w: 0.8..1.1}
    parts:
      - {cylinder: [w, 0.85*w, [h - 0.1, h]]}
      - {box: [2, [0, 1], 2], cut: true}
      - {tube: [[0.44*w, -0.03, h - 0.05], [0.44*w, -0.03, 0]], radius: [0.024, 0.012], mirror: x}
      - {tube: [[0.2*w, -0.34*w, h - 0.05], [0.2*w, -0.34*w, 0]], radius: [0.024, 0.012], mirror: x}
  slab ends:
    parts:
      - {box: [w, d, [h - leg, h]]}
      - {box: [leg, d, [0, h]], at: [w/2 - leg/2, 0, 0], mirror: x}
