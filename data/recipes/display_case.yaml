name: display case
aliases: [showcase, vitrine]
parent: glass box
keywords: [furniture, museum, shop, glass, exhibit, display cabinet]
description: A glass case on a base or legs, for showing things.
sizes: {w: 0.9..1.6, d: 0.45..0.7, base: 0.7..0.9, h: 0.2..0.45}
variants:
  shop counter:
    weight: 2
    sizes: {base: 0.15..0.4, h: 0.6..0.75}
    parts:
      - {box: [w, d, [0, base]]}
      - {box: [w, d, [base, base + h]], without: [back, bottom]}
      - {box: [w, 0.7*d, 0.008], at: [0, 0, base + h/2]}
  tower:
    weight: 2
    sizes: {w: 0.45..1, d: 0.38..0.5, base: 0.1..0.3, h: 1.5..1.7}
    parts:
      - {box: [w, d, [0, base]]}
      - {box: [w, d, [base, base + h]], without: [bottom]}
      - {box: [w, d, 0.008], at: [0, 0, base + h/4], step: [0, 0, h/4], repeat: 3}
  on a plinth:
    weight: 2
    sizes: {w: 0.45..0.7, d: w, h: 0.4..0.7}
    parts:
      - {box: [w, d, [0, base]]}
      - {box: [w - 0.03, d - 0.03, [base, base + h]]}
  table:
    parts:
      - {box: [w, d, [base - 0.06, base + 0.6*h]]}
      - {box: [0.045, 0.045, [0, base]], at: [w/2 - 0.03, d/2 - 0.03, 0], mirror: xy}
  curved front:
    sizes: {d: 0.7..0.9}
    parts:
      - {extrude: [[-d/2, 0], [d/2, 0], [d/2, 1.25], [0, 1.25], [-0.25*d, 1.15], [-0.43*d, 0.92], [-d/2, 0.6]], plane: yz, depth: w}
