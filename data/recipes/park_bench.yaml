name: park bench
aliases: [garden bench]
parent: bench
keywords: [furniture, seat, park, street, outdoor, slats]
description: An outdoor bench of slats on iron, timber or concrete ends.
sizes: {w: 1.4..2, d: 0.4..0.48, h: 0.42..0.46, back: 0.38..0.46, lean: 0.06..0.14, n: 3|4|5, end: w/2 - (0.04..0.2)}
parts:
  - {box: [w, 0.8*d/n, 0.03], at: [0, d/n/2 - d/2, h], step: [0, d/n, 0], repeat: n}
define:
  backrest:
    - {box: [w, 0.028, 0.65*back/n], at: [0, d/2 + 0.25*lean, h + 0.25*back], to: [0, d/2 + lean, h + back], repeat: n}
    - {tube: [[end, -d/2, h - 0.03], [end, d/2, h - 0.03], [end, d/2 + lean + 0.02, h + back]], radius: 0.022, square: 1, mirror: x}
variants:
  cast iron:
    weight: 3
    parts:
      - {use: backrest}
      - {tube: [[end, -0.6*d, 0], [end, -0.35*d, 0.7*h], [end, 0, h - 0.04], [end, 0.4*d, 0.7*h], [end, 0.75*d, 0]], radius: 0.022, smooth: true, mirror: x}
      - {tube: [[end, -0.45*d, h], [end, -0.5*d, h + 0.17], [end, 0, h + 0.23], [end, d/2 + lean/2, h + 0.2]], radius: 0.018, smooth: true, mirror: x}
  timber:
    weight: 2
    parts:
      - {use: backrest}
      - {box: [0.06, 0.06, [0, h + 0.2]], at: [end, d/2, 0], mirror: xy}
      - {box: [0.07, d + 0.1, 0.035], at: [end, 0, h + 0.21], mirror: x}
  concrete ends:
    weight: 2
    parts:
      - {use: backrest}
      - {box: [0.1, d + 0.1, [0, h - 0.015]], taper: [1, 0.8], at: [end - 0.05, 0, 0], mirror: x}
  steel legs:
    weight: 2
    parts:
      - {use: backrest}
      - {tube: [[end, 0.4*d, h - 0.03], [end, 0.55*d, 0]], radius: 0.022, mirror: xy}
  backless:
    parts:
      - {tube: [[end, 0.45*d, 0], [end, 0.45*d, h - 0.04], [end, 0, h - 0.04]], radius: 0.028, square: 1, mirror: xy}
