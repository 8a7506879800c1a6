name: log
aliases: [wood log]
keywords: [timber, firewood, forest, fallen tree, trunk, wood]
description: A length of tree trunk lying on its side.
sizes: {l: 1..3, r: l*(0.07..0.13)}
define:
  trunk:
    - {tube: [[-l/2, 0, 0], [l/2, 0, 0]], radius: [r, 0.92*r, 0.97*r, 0.85*r], bend: 8}
variants:
  sawn:
    weight: 3
    parts:
      - {use: trunk}
  with stubs:
    weight: 2
    parts:
      - {use: trunk}
      - {tube: [[0, 0, 0], [0.6*r, 0, r*(1.6..2.6)]], radius: [0.4*r, 0.25*r], turn: [-100..100, 0, 0], at: [-0.3*l, 0, 0], to: [0.25*l, 0, 0], repeat: 1|2|3, vary: true}
  firewood:
    weight: 2
    sizes: {l: 0.3..0.5, r: l*(0.16..0.3)}
    parts:
      - {use: trunk}
  split:
    sizes: {l: 0.3..0.5, r: l*(0.22..0.32)}
    parts:
      - {use: trunk}
      - {box: [2*l, 4*r, [0, 2*r]], cut: true}
      - {box: [2*l, [0, 2*r], 4*r], cut: true, chance: 0.5}
  hollow:
    sizes: {r: l*(0.13..0.18)}
    parts:
      - {cylinder: [2*r, 2*r, l], wall: 0.25*r, taper: 0.88, turn: [0, 90, 0]}
  crooked:
    sizes: {r: l*(0.05..0.08)}
    parts:
      - {tube: [[-l/2, 0, 0], [l/2, 0, 0]], radius: [1.2*r, r, 0.7*r], bend: 35}
