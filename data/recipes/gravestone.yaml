name: gravestone
aliases: [tombstone, headstone, grave marker]
keywords: [cemetery, graveyard, grave, memorial, tomb, halloween]
description: An upright stone slab or cross, often on a base.
sizes: {w: 0.45..0.75, h: w*(1.2..1.8), t: 0.08..0.16, base: 0.65}
parts:
  - {box: [1.25*w, t + 0.16, [0, 0.08..0.16]], chance: base}
variants:
  round topped:
    weight: 3
    parts:
      - {box: [w, t, [0, h - w/2]]}
      - {cylinder: [w, w, t], turn: [90, 0, 0], at: [0, 0, h - w/2]}
  shouldered:
    weight: 2
    parts:
      - {box: [w, t, [0, h - 0.3*w]]}
      - {cylinder: [0.68*w, 0.6*w, t], turn: [90, 0, 0], at: [0, 0, h - 0.3*w]}
  cross:
    weight: 2
    sizes: {h: w*(1.7..2.2), base: 1}
    parts:
      - {box: [0.26*w, t, [0, h]]}
      - {box: [w, t, 0.26*w], at: [0, 0, 0.72*h]}
      - {box: [0.7*w, t + 0.08, [0, 0.28]]}
      - {ring: 0.32*w, radius: 0.05*w, turn: [90, 0, 0], at: [0, 0, 0.72*h], chance: 0.4}
  wide:
    sizes: {w: 0.7..1.1, h: w*(0.6..0.85), base: 1}
    parts:
      - {extrude: [[-w/2, 0], [w/2, 0], [w/2, 0.87*h], [0.2*w, h], [-0.2*w, h], [-w/2, 0.87*h]], plane: xz, depth: t}
  pointed:
    parts:
      - {extrude: [[-w/2, 0], [w/2, 0], [w/2, 0.7*h], [0.3*w, 0.88*h], [0, h], [-0.3*w, 0.88*h], [-w/2, 0.7*h]], plane: xz, depth: t}
  plain tablet:
    parts:
      - {box: [w, t, [0, h]], round: 0.015}
  with ledger:
    parts:
      - {box: [w, t, [0, h]], round: 0.03}
      - {box: [1.2*w, [-1.8, 0], [0, 0.15]]}
  slanted:
    sizes: {h: 0.35..0.45}
    parts:
      - {box: [w, 0.3, [0, h]], taper: [1, 0.25]}
