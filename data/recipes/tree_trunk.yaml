name: tree trunk
aliases: [bole]
keywords: [tree, wood, bark, forest, stem]
description: A thick, slightly crooked stem with flared roots, often forked at the top.
sizes: {h: 2..4.5, r: 0.14..0.35, crook: 0}
parts:
  - {tube: [[0, 0, 0], [0, 0, h]], radius: [r*(1.15..1.5), 1.05*r, r, 0.95*r, 0.9*r], bend: crook}
variants:
  plain: {weight: 2, sizes: {crook: 8..22}}
  forked:
    weight: 3
    sizes: {h: 1.5..3}
    parts:
      - {tube: [[0, 0, 0], [0, 0, 0.6..1.6]], radius: [0.7*r, 0.45*r], bend: 20, turn: [0, 15..40, 0], at: [0, 0, h - r], around: 2|2|3, vary: true}
  branch stubs:
    parts:
      - {tube: [[0, 0, 0], [0, 0, r + (0.2..0.7)]], radius: [0.4*r, 0.25*r], turn: [0, 35..70, 0], at: [0, 0, h*(0.5..0.9)], around: 3..5, vary: true}
  rooted:
    sizes: {h: 1..3}
    parts:
      - {tube: [[0.4*r, 0, 2*r], [1.2*r, 0, 0.5*r], [r*(2..3), 0, 0]], radius: [0.55*r, 0.2*r], smooth: true, around: 4..6, vary: true}
  snapped:
    sizes: {r: 0.25..0.45, h: 2..3.5}
    parts:
      - {cylinder: [0.8*r, r, [0, r*(1..4)]], taper: 0.1, at: [0.5*r, 0, h - 0.05], around: 4, vary: true}
