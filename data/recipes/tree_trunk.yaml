name: tree trunk
aliases: [bole]
keywords: [tree, wood, bark, forest, stem]
description: A slightly crooked stem, stout or slender, that flares at the foot and often forks at the top.
sizes: {h: 2..4.5, r: 0.1..0.33, crook: 0, lean: 0}
parts:
  - {tube: [[0, 0, 0], [lean*h, 0, h]], radius: [r*(1.15..1.5), 1.05*r, r, 0.95*r, 0.9*r], bend: crook}
variants:
  plain: {weight: 3, sizes: {crook: 8..22}}
  forked:
    weight: 3
    sizes: {h: 0.8..3, r: 0.09..0.28}
    parts:
      - {tube: [[0, 0, 0], [0, 0, 0.6..1.6]], radius: [0.7*r, 0.45*r], bend: 20, turn: [0, 15..40, 0], at: [0, 0, h - r], around: 2|2|3, vary: true}
  slender:
    weight: 4
    sizes: {h: 2..3.8, r: 0.06..0.15, crook: 6..28}
  branch stubs:
    parts:
      - {tube: [[0, 0, 0], [0, 0, r + (0.2..0.7)]], radius: [0.4*r, 0.25*r], turn: [0, 35..70, 0], at: [0, 0, h*(0.5..0.9)], around: 3..5, vary: true}
  leaning:
    weight: 2
    sizes: {h: 2..3.5, r: 0.08..0.24, crook: 8..30, lean: 0.06..0.25}
  rooted:
    sizes: {h: 1..3}
    parts:
      - {tube: [[0.4*r, 0, 2*r], [1.2*r, 0, 0.5*r], [r*(2..3), 0, 0]], radius: [0.55*r, 0.2*r], smooth: true, around: 4..6, vary: true}
  snapped:
    sizes: {r: 0.25..0.45, h: 2..3.5}
    parts:
      - {cylinder: [0.8*r, r, [0, r*(1..4)]], taper: 0.1, at: [0.5*r, 0, h - 0.05], around: 4, vary: true}
