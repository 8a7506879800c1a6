name: folding table
aliases: [foldable table]
parent: table
keywords: [furniture, portable, event, banquet, trestle table, tray table]
description: A thin, light top on legs that fold under it.
sizes: {w: 1.2..1.85, d: 0.6..0.76, h: 0.72..0.75}
parts:
  - {box: [w, d, [h - 0.04, h]], corner: 0.04}
variants:
  wishbone legs:
    weight: 3
    parts:
      - {tube: [[0.36*w, 0.2*d, h - 0.03], [0.36*w, 0.2*d, 0.35], [0.36*w, 0.42*d, 0.15], [0.36*w, 0.42*d, 0]], radius: 0.014, mirror: xy}
      - {box: [0.025, 0.4*d, 0.025], at: [0.36*w, 0, 0.38], mirror: x}
      - {tube: [[0.36*w, 0, 0.38], [0.1*w, 0, h - 0.04]], radius: 0.009, mirror: x}
  crossed legs:
    weight: 2
    sizes: {w: 0.48..0.8, d: 0.38..0.6, h: 0.62..0.72}
    parts:
      - {tube: [[0.42*w, -0.45*d, 0], [0.42*w, 0.4*d, h - 0.03]], radius: 0.013, square: 1, mirror: xy}
      - {box: [0.84*w, 0.02, 0.02], at: [0, 0.36*d, 0.07], mirror: y}
  card table:
    sizes: {w: 0.8..0.9, d: w}
    parts:
      - {tube: [[0.46*w, 0.46*d, h - 0.03], [0.47*w, 0.47*d, 0]], radius: 0.012, mirror: xy}
      - {tube: [[0.46*w, 0.46*d, h - 0.2], [0.28*w, 0.46*d, h - 0.03]], radius: 0.006, mirror: xy}
  on trestles:
    parts:
      - {tube: [[0.33*w, 0.4*d, h - 0.04], [0.33*w + 0.2*(2*i - 1), 0.4*d, 0]], radius: 0.02, square: 1, repeat: 2, mirror: xy}
      - {box: [0.06, 0.9*d, [h - 0.1, h - 0.04]], at: [0.33*w, 0, 0], mirror: x}
