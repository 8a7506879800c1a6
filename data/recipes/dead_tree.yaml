name: dead tree
aliases: [bare tree]
parent: tree
keywords: [winter, leafless, branches, snag, spooky]
description: A trunk that forks into bare, crooked branches.
sizes: {h: 3..9, r: h*(0.03..0.05), limbs: 6, crook: 15, twigs: 3}
parts:
  - {tube: [[0, 0, 0], [0, 0, 0.8*h]], radius: [1.5*r, r, 0.8*r, 0.55*r, 0.15*r]}
  - turn: [0, 25..60, 0]
    at: [0, 0, h*(0.3..0.62)]
    around: limbs
    vary: true
    parts:
      - {tube: [[0, 0, 0], [0, 0, 0.2*h], [-0.004*crook*h, 0, 0.45*h]], radius: [0.5*r, 0.1*r]}
      - {tube: [[0, 0, 0], [0, 0, 0.22*h]], radius: [0.25*r, 0.07*r], bend: 2*crook, turn: [0, 25..55, 0], at: [0, 0, h*(0.1..0.2)], around: twigs, vary: true}
variants:
  spreading: {weight: 2}
  gnarled: {sizes: {r: h*(0.055..0.08), crook: 35, limbs: 4}}
  snag: {sizes: {limbs: 3, twigs: 1}}
  dense: {sizes: {limbs: 10, r: 0.028*h}}
