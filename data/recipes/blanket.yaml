name: blanket
aliases: [throw blanket]
keywords: [bedding, soft furnishing, duvet, quilt, comforter, bedspread, sheet]
description: A large, soft sheet, spread over a bed, folded or rolled.
sizes: {w: 1..1.8, l: 1.3..2}
variants:
  spread:
    weight: 2
    parts:
      - {box: [w, l, [-(0.15..0.35), 0]], round: 0.07}
      - {box: [w - 0.05, [0.025 - l/2, l], [-1, -0.025]], round: 0.05, cut: true}
      - {tube: [[-0.48*w, 0.44*l, 0], [0.48*w, 0.44*l, 0]], radius: 0.03, flatten: [1, 4, 1], ends: round}
  folded:
    weight: 2
    sizes: {w: 0.4..0.6, l: 0.3..0.45, t: 0.03..0.06}
    parts:
      - {box: [w, l, 1.1*t], round: t/2, step: [0.004, 0.004, t], repeat: 2|3|4}
  rumpled:
    weight: 2
    parts:
      - {ellipsoid: [w, 0.8*l, 0.07], square: 0.6}
      - {tube: [[-0.35*w, 0, 0], [0, 0.05..0.2, 0.04..0.12], [0.35*w, 0, 0]], radius: 0.04..0.09, smooth: true, ends: round, flatten: [1, 1.6, 1], turn: [0, 0, -30..30], at: [0, -0.28*l, 0], to: [0, 0.22*l, 0], repeat: 5, vary: true}
  rolled:
    sizes: {r: 0.08..0.12, w: 0.4..0.65}
    parts:
      - {cylinder: [2*r, 1.8*r, w], wall: 0.8*r, turn: [90, 0, 90]}
      - {box: [w, [-1.6*r, 0], 0.02], at: [0, 0, -0.8*r]}
