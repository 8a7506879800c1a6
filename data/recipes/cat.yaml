name: cat
aliases: [housecat, domestic cat]
parent: quadruped
keywords: [animal, pet, feline, kitten, mammal]
description: A lithe body with a round head, short face, pointed ears and a long tail.
sizes: {l: 0.26..0.32, h: 0.19..0.23, r: 0.06..0.078, x: 0.55*r, stride: 0..8, tail: 10..130}
define:
  forelegs:
    - {tube: [[0, 0, 0], [0, 0.08*h, -0.38*h], [0, 0.03*h, -0.95*h], [0, -0.08*h, -h]], radius: [0.035, 0.021, 0.014, 0.016], ends: round, turn: [stride*(2*i - 1)*(0.4..1), 0, 0], at: [-x, -l/2, h], to: [x, -l/2, h], repeat: 2, vary: true}
  hind legs:
    - {tube: [[0, 0, 0], [0, -0.12*h, -0.36*h], [0, 0.2*h, -0.68*h], [0, 0.17*h, -0.96*h], [0, 0.07*h, -h]], radius: [0.05, 0.03, 0.014, 0.013, 0.016], ends: round, turn: [stride*(1 - 2*i)*(0.4..1), 0, 0], at: [-x, l/2, h], to: [x, l/2, h], repeat: 2, vary: true}
  head:
    - {tube: [[0, 0.045, -0.06], [0, 0, 0]], radius: [0.045, 0.037], ends: round}
    - {ellipsoid: [0.1, 0.1, 0.09]}
    - {ellipsoid: [0.045, 0.05, 0.04], at: [0, -0.04, -0.015]}
    - {cylinder: [0.042, 0.022, [0, 0.055]], taper: 0.05, turn: [0, 18, 0], at: [0.026, 0, 0.025], mirror: x}
  on all fours:
    - {tube: [[0, -l/2, h], [0, l/2, h + 0.01]], radius: [0.92*r, r, 0.92*r], flatten: [0.85, 1, 1], ends: round}
    - {tube: [[0, 0, 0], [0, 0, 0.24..0.3]], radius: [0.016, 0.012], bend: 60, ends: round, turn: [-tail, 0, 0], at: [0, l/2 + 0.6*r, h + 0.035]}
    - {use: head, turn: [0, 0, -30..30], at: [0, -l/2 - 0.09, h + (0.04..0.08)]}
    - {use: forelegs}
    - {use: hind legs}
  curled tail:
    - {tube: [[0, 0, 0.02], [0.07, 0.04, 0.02], [0.12, -0.05, 0.02], [0.08..0.18, -0.17, 0.02]], radius: 0.015, smooth: true, ends: round}
variants:
  walking: {weight: 2, sizes: {stride: 15..30}, parts: [{use: on all fours}]}
  sitting:
    weight: 2
    parts:
      - {ellipsoid: [2.5*r, 2.7*r, [-0.03, 0.29]], taper: 0.65, turn: [22, 0, 0], at: [0, 0.03, 0.01]}
      - {ellipsoid: [0.07, 0.15, 0.13], at: [0.8*r, 0.01, 0.06], mirror: x}
      - {tube: [[0.03, -0.08, 0.18], [0.025, -0.1, 0.015], [0.025, -0.12, 0.01]], radius: [0.028, 0.017], ends: round, mirror: x}
      - {use: head, turn: [0, 0, -35..35], at: [0, -0.1, 0.3]}
      - {use: curled tail, at: [0, 0.09, 0]}
  standing: {weight: 2, parts: [{use: on all fours}]}
  lying:
    parts:
      - {ellipsoid: [2.6*r, l + 0.1, 2.1*r], square: 0.3, at: [0, 0, r]}
      - {tube: [[0.035, -l/2, 0.03], [0.035, -l/2 - 0.11, 0.015]], radius: 0.018, ends: round, mirror: x}
      - {use: head, turn: [0, 0, -35..35], at: [0, -l/2 - 0.04, r + 0.08]}
      - {use: curled tail, at: [0, l/2 + 0.02, 0]}
  kitten:
    sizes: {l: 0.16..0.19, h: 0.11..0.14, r: 0.05..0.06, stride: 5..25}
    parts:
      - {use: on all fours, scale: 0.75}
  curled up:
    parts:
      - {ellipsoid: [0.3, 0.27, [0, 0.14]]}
      - {use: head, turn: [10, 25, -50], at: [0.02, -0.13, 0.075]}
      - {ring: 0.145, radius: 0.018, sweep: 130, turn: [0, 0, -60], at: [0, 0, 0.02]}
