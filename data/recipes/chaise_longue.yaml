name: chaise longue
aliases: [chaise lounge, chaise]
parent: seat
keywords: [furniture, recline, living room, fainting couch, upholstered, lounger]
description: A long seat for one to lie on, raised at one end.
sizes: {l: 1.5..1.9, w: 0.6..0.8, seat: 0.38..0.45, foot: 0.1..0.22}
define:
  base:
    - {box: [l, w, [foot, seat]], round: 0.05}
    - {cylinder: [0.035, 0.035, [0, foot + 0.02]], taper: 1.7, at: [l/2 - 0.1, w/2 - 0.07, 0], mirror: xy}
variants:
  scrolled:
    weight: 2
    parts:
      - {use: base}
      - {box: [0.16, w, [-0.1, 0.38]], round: 0.05, turn: [0, -22, 0], at: [0.12 - l/2, 0, seat]}
      - {tube: [[0, -w/2, 0], [0, w/2, 0]], radius: 0.1, at: [-l/2 - 0.05, 0, seat + 0.33]}
      - {extrude: [[-l/2, 0], [0.25*l, 0], [0.15*l, 0.18], [-0.15*l, 0.3], [-0.35*l, 0.44], [-l/2, 0.36]], plane: xz, depth: 0.1, at: [0, w/2 - 0.05, seat - 0.02]}
  modern:
    weight: 2
    parts:
      - {use: base}
      - {box: [0.18, w, [-0.1, 0.5]], round: 0.06, turn: [0, -(15..40), 0], at: [0.18 - l/2, 0, seat]}
  wave:
    parts:
      - {tube: [[-l/2, 0, 0.8], [-0.15*l, 0, 0.32], [0.2*l, 0, 0.48], [l/2, 0, 0.28]], radius: 0.04, flatten: [1, 7, 1], square: 1, smooth: true}
      - {tube: [[-0.3*l, 0.24, 0], [-0.2*l, 0.24, 0.35], [0.3*l, 0.24, 0.36], [0.35*l, 0.24, 0]], radius: 0.018, mirror: y}
  with arms:
    sizes: {foot: 0.05}
    parts:
      - {use: base}
      - {box: [0.22, w, [foot, 0.88]], round: 0.07, at: [0.1 - l/2, 0, 0]}
      - {box: [[-l/2, 0], 0.16, [foot, 0.62]], round: 0.06, at: [0, w/2, 0], mirror: y}
