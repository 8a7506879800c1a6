name: television
aliases: [tv, television set, tv set, telly]
keywords: [electronics, screen, living room, flat screen, crt, video]
description: A wide, flat screen on feet or a wall, or an older, deep tube set.
sizes: {w: 0.8..1.6, h: 0.58*w, t: 0.025..0.06, lift: 0.05..0.09}
define:
  panel:
    - {box: [w, t, [lift, lift + h]]}
    - {box: [0.7*w, [0, t/2 + 0.03], [lift + 0.05*h, lift + 0.6*h]], round: 0.012}
  tube set:
    - {box: [w, [0, 0.4*w], [0, h]], round: 0.02}
    - {box: [0.92*w, 0.9*h, [0, 0.45*w]], taper: 0.6, turn: [-90, 0, 0], at: [0, 0.38*w, 0.46*h]}
variants:
  centre stand:
    weight: 3
    parts:
      - {use: panel}
      - {box: [0.1*w, 0.04, [0, 0.2]], at: [0, 0.02, 0]}
      - {cylinder: [0.45*w, 0.22*w, [0, 0.018]], square: 0.3..1}
  two feet:
    weight: 3
    parts:
      - {use: panel}
      - {tube: [[0.36*w, 0, lift + 0.01], [0.38*w, 0.13, 0]], radius: 0.01, mirror: xy}
  wall mounted:
    weight: 2
    parts:
      - {use: panel}
  tube:
    weight: 2
    sizes: {w: 0.42..0.75, h: 0.85*w}
    parts:
      - {use: tube set}
      - {box: [0.84*w, 0.03, [0.18*h, 0.93*h]], cut: true}
      - {ellipsoid: [0.86*w, 0.05, [0.17*h, 0.94*h]], square: 0.6, at: [0, 0.018, 0]}
  vintage:
    sizes: {w: 0.45..0.7, h: 0.72*w}
    parts:
      - {box: [w, 0.65*w, [0, h]], round: 0.025}
      - {ellipsoid: [0.68*w, 0.08, 0.8*h], square: 0.6, at: [-0.1*w, -0.32*w, h/2]}
      - {cylinder: [0.05, 0.05, 0.05], turn: [90, 0, 0], at: [0.37*w, -0.33*w, 0.55*h], step: [0, 0, 0.22*h], repeat: 2}
      - {tube: [[0, 0, h], [0.35*w, 0, h + 0.6*w]], radius: 0.004, mirror: x, chance: 0.7}
      - {tube: [[0.36*w, 0.22*w, 0.01], [0.45*w, 0.28*w, -0.3]], radius: [0.02, 0.01], mirror: xy, chance: 0.5}
