name: branch
aliases: [tree branch, bough]
keywords: [wood, twig, tree, driftwood, forest, nature]
description: A crooked, tapering limb that forks into thinner twigs.
sizes: {l: 0.6..2.2, r: l*(0.014..0.028)}
define:
  limb:
    - {tube: [[0, 0, 0], [0.3*l, 0.04*l, 0], [0.6*l, -0.03*l, 0.02*l], [l, 0.05*l, 0]], radius: [r, 0.35*r]}
  twigs:
    - {use: limb, scale: [0.3..0.5, 0.55, 0.55], turn: [0, -25..25, (1 - 2*(i%2))*(25..50)], at: [0.3*l, 0.04*l, 0], to: [0.6*l, -0.03*l, 0.02*l], repeat: 3|4, vary: true}
parts:
  - {use: limb}
variants:
  twiggy:
    weight: 3
    parts:
      - {use: twigs}
  forked:
    weight: 2
    parts:
      - {use: limb, scale: [0.6, 0.75, 0.75], turn: [0, -15..15, 25..45], at: [0.3*l, 0.04*l, 0]}
  many forks:
    parts:
      - {parts: [{use: limb}, {use: twigs}], scale: 0.6, turn: [0, -25..25, 35 - 70*i], at: [0.3*l, 0.04*l, 0], repeat: 2, vary: true}
      - {use: twigs, at: [0.05*l, 0, 0]}
  leafy:
    sizes: {r: 0.008*l}
    parts:
      - {use: twigs}
      - {ellipsoid: [[0, 0.17*l], 0.08*l, 0.002], turn: [-30..30, -20..20, (1 - 2*(i%2))*(30..70)], at: [0.25*l, 0.03*l, 0], to: [l, 0, 0], repeat: 14, vary: true}
  stout:
    sizes: {r: l*(0.035..0.05)}
    parts:
      - {use: limb, scale: [0.2..0.3, 0.6, 0.6], turn: [0, -30..30, 45 - 90*i], at: [0.3*l, 0.04*l, 0], to: [0.6*l, -0.03*l, 0.02*l], repeat: 2, vary: true}
