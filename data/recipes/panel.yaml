name: panel
keywords: [wall panel, panelling, wainscot, cladding, sheet, board]
description: A broad, thin upright rectangle, plain, framed or ribbed.
sizes: {w: 0.5..1.3, h: w*(0.8..2.1), t: 0.015..0.04, edge: w*(0.08..0.14)}
parts:
  - {box: [w, t, [0, h]]}
variants:
  plain: {weight: 2}
  framed:
    weight: 2
    sizes: {t: 0.035..0.06}
    parts:
      - {box: [w - 2*edge, [-t, 0], [edge, h - edge]], cut: true}
  raised field:
    weight: 2
    sizes: {t: 0.03..0.05}
    parts:
      - {box: [w - 2*edge, [-t, 0], [edge, h - edge]], cut: true}
      - {box: [w - 2.4*edge, h - 2.4*edge, [0, 0.6*t]], taper: 0.85, turn: [90, 0, 0], at: [0, 0, h/2]}
  ribbed:
    parts:
      - {box: [0.05*w, [-0.05, 0], [0, h]], at: [-0.45*w, 0, 0], to: [0.45*w, 0, 0], repeat: 5..10}
  wainscot:
    sizes: {w: 1.2..2.4, h: 0.8..1.2, t: 0.04}
    parts:
      - {box: [0.25*w, [-t, 0], [0.18*h, 0.85*h]], at: [-0.31*w, 0, 0], to: [0.31*w, 0, 0], repeat: 3, cut: true}
      - {box: [w, [-0.06, t/2], [h, h + 0.04]]}
  four fields:
    sizes: {t: 0.05}
    parts:
      - {box: [0.36*w, [-t, 0], 0.38*h], at: [0.22*w, 0, 0.28*h], to: [0.22*w, 0, 0.72*h], repeat: 2, mirror: x, cut: true}
  vented:
    sizes: {h: w*(0.6..1)}
    parts:
      - {box: [0.75*w, 1, 0.05*h], at: [0, 0, 0.2*h], to: [0, 0, 0.8*h], repeat: 6, cut: true}
