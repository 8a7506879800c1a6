name: skull
aliases: [cranium]
keywords: [skeleton, bone, head, anatomy, halloween, pirate]
description: A rounded braincase with eye sockets, a nose hole and jaws.
sizes: {w: 0.135..0.15, l: 0.17..0.19}
define:
  cranium:
    - {ellipsoid: [w, l, 0.14], square: 0.12, at: [0, 0.01, 0.03]}
    - {box: [0.075, 0.06, [-0.075, 0.02]], taper: [1.6, 1.2], round: 0.015, at: [0, -0.05, 0]}
    - {tube: [[0.045, -0.07, -0.025], [0.062, -0.04, -0.025], [0.058, 0.01, -0.02]], radius: 0.009, mirror: x}
    - {ellipsoid: [0.04, 0.08, 0.038], at: [0.03, -0.08, 0], mirror: x, cut: true}
    - {cylinder: [0.028, 0.06, [-0.045, -0.012]], taper: 0.2, at: [0, -0.08, 0], cut: true}
  jaw:
    - {tube: [[0.05, 0, 0], [0.046, -0.008, -0.055], [0.025, -0.06, -0.072], [0, -0.075, -0.074]], radius: [0.008, 0.014, 0.016], smooth: true, ends: round, mirror: x}
  beast:
    - {tube: [[0, 0.05, 0], [0, -0.03, 0], [0, -0.2, -0.035]], radius: [0.06, 0.06, 0.024], ends: round}
    - {ellipsoid: [0.05, 0.05, 0.045], at: [0.05, -0.03, 0.02], mirror: x, cut: true}
variants:
  human:
    weight: 3
    parts:
      - {use: cranium}
      - {use: jaw, at: [0, 0, -0.025]}
  without jaw:
    weight: 2
    parts:
      - {use: cranium}
  open jaw:
    parts:
      - {use: cranium}
      - {use: jaw, turn: [22, 0, 0], at: [0, 0, -0.025]}
  horned:
    parts:
      - scale: 1.3..1.7
        parts:
          - {use: beast}
          - {tube: [[0.04, 0.06, 0.03], [0.15, 0.07, 0.04], [0.22, 0.03, 0.13]], radius: [0.022, 0.004], smooth: true, mirror: x}
  canine:
    parts:
      - scale: 0.7..1
        parts:
          - {use: beast}
          - {tube: [[0.045, 0.03, -0.04], [0.012, -0.19, -0.085]], radius: [0.018, 0.01], mirror: x}
