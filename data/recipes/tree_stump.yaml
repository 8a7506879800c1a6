name: tree stump
aliases: [stump]
keywords: [forest, wood, trunk, roots, chopping block, nature]
description: The short base of a felled tree, flaring into roots.
sizes: {r: 0.15..0.45, h: r*(1.2..2.6)}
define:
  roots:
    - {tube: [[0.6*r, 0, 0.45*h], [1.25*r, 0, 0.22*r], [r*(1.7..2.6), r*(-0.4..0.4), 0]], radius: [0.4*r, 0.27*r, 0.08*r], smooth: true, around: 4..7, vary: true}
parts:
  - {revolve: [[1.3*r, 0], [1.05*r, 0.3*h], [0.95*r, h]]}
variants:
  rooted:
    weight: 3
    parts:
      - {use: roots}
  plain: {weight: 2}
  splintered:
    weight: 2
    parts:
      - {use: roots}
      - {cylinder: [0.6*r, r, [0, r*(0.3..1.5)]], taper: 0.1, at: [0.6*r, 0, 0.97*h], around: 6, vary: true}
  slanted cut:
    parts:
      - {use: roots}
      - {box: [4*r, 4*r, [0, 2*r]], turn: [12..25, 0, 0], at: [0, 0, 0.8*h], cut: true}
  hollow:
    parts:
      - {use: roots}
      - {cylinder: [1.4*r, 1.4*r, [0.3*h, 2*h]], cut: true}
  low:
    sizes: {h: r*(0.6..1)}
    parts:
      - {use: roots}
