name: kitchen table
aliases: [breakfast table]
parent: table
keywords: [furniture, kitchen, meals, dinette, drop leaf, bistro table]
description: A small, plain table for two to four people.
sizes: {w: 0.95..1.4, d: 0.65..0.8, h: 0.73..0.76, leg: 0.04..0.06}
define:
  plain:
    - {box: [w, d, [h - 0.03, h]], corner: 0..0.05}
    - {box: [w - 0.1, d - 0.1, [h - 0.12, h - 0.03]], without: [top, bottom]}
    - {box: [leg, leg, [0, h - 0.03]], at: [w/2 - 0.06, d/2 - 0.06, 0], mirror: xy}
variants:
  oblong:
    weight: 3
    parts:
      - {use: plain}
  round:
    weight: 2
    sizes: {w: 0.8..1.1}
    parts:
      - {cylinder: [w, w, [h - 0.03, h]]}
      - {tube: [[0.3*w, 0, h - 0.02], [0.42*w, 0, 0]], radius: [0.025, 0.015], around: 4}
  square:
    weight: 2
    sizes: {w: 0.7..0.9, d: w}
    parts:
      - {use: plain}
  drop leaf:
    sizes: {d: 0.5..0.65}
    parts:
      - {use: plain}
      - {box: [w, 0.025, [h - 0.3, h - 0.01]], at: [0, d/2 + 0.01, 0], mirror: y}
  tulip:
    sizes: {w: 0.7..1.05}
    parts:
      - {revolve: [[0.27, 0], [0.08, 0.06], [0.035, 0.3], [0.06, h - 0.08], [0.15, h - 0.025], [w/2, h - 0.02], [w/2, h]]}
