name: frame
aliases: [framework]
keywords: [border, structure, surround, picture, window, skeleton, bed frame]
description: An open border or skeleton of bars.
sizes: {w: 0.3..0.9, h: w*(0.7..1.4), bar: w*(0.05..0.12), t: 0.02..0.05}
define:
  border:
    - {box: [w, t, bar], at: [0, 0, h/2 - bar/2], mirror: z}
    - {box: [bar, t, h], at: [w/2 - bar/2, 0, 0], mirror: x}
variants:
  open:
    weight: 3
    parts:
      - {use: border}
  backed:
    weight: 2
    parts:
      - {use: border}
      - {box: [w - bar, 0.004, h - bar], at: [0, 0.4*t, 0]}
  box of bars:
    weight: 2
    sizes: {d: w*(0.5..1), bar: 0.04*w}
    parts:
      - {box: [bar, bar, h], at: [w/2, d/2, 0], mirror: xy}
      - {box: [w, bar, bar], at: [0, d/2, h/2], mirror: yz}
      - {box: [bar, d, bar], at: [w/2, 0, h/2], mirror: xz}
  with crossbars:
    weight: 2
    sizes: {w: 0.6..1.3, bar: 0.05, t: 0.06}
    parts:
      - {use: border}
      - {box: [0.6*bar, 0.7*t, h]}
      - {box: [w, 0.7*t, 0.6*bar]}
  doorway:
    sizes: {w: 0.85..1.1}
    parts:
      - {box: [0.07, 0.13, [0, 2.05]], at: [w/2, 0, 0], mirror: x}
      - {box: [w + 0.07, 0.13, [2.05, 2.12]]}
  oval:
    parts:
      - {ring: 0.5, radius: 0.045, scale: [w, h, 0.6*w], turn: [90, 0, 0]}
  on legs:
    sizes: {w: 0.9..1.6}
    parts:
      - {box: [w, 2, [0.22, 0.32]], without: [top, bottom]}
      - {box: [0.05, 0.05, [0, 0.32]], at: [w/2, 1, 0], mirror: xy}
      - {box: [w, 0.07, 0.015], at: [0, -0.9, 0.28], to: [0, 0.9, 0.28], repeat: 9}
  A-shaped:
    sizes: {h: 0.8..2}
    parts:
      - {tube: [[0.5*h, 0.3*h, 0], [0.5*h, 0, h]], radius: 0.02*h, mirror: xy}
      - {box: [h, 0.04*h, 0.04*h], at: [0, 0, h]}
      - {box: [0.03*h, 0.36*h, 0.03*h], at: [0.5*h, 0, 0.4*h], mirror: x}
