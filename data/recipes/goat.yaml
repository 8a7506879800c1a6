name: goat
parent: quadruped
keywords: [animal, farm, livestock, horns, billy goat]
description: A lean, hoofed body with backswept horns, a beard and a short upturned tail.
sizes:
  l: 0.5..0.6
  h: 0.5..0.58
  r: 0.17..0.2
  waist: 1.1
  leg: 0.026
  paw: 0.02
  neck: 0.33..0.38
  throat: 0.065
  bow: 30..48
  nod: 25..40
  horn: 0.18..0.3
define:
  head:
    - {tube: [[0, 0, 0], [0, -0.18, 0]], radius: [0.07, 0.04], ends: round}
    - {tube: [[0.03, 0, 0.05], [0.05, 0.35*horn, 0.55*horn], [0.09, horn, 0.6*horn]], radius: [0.022, 0.005], smooth: true, mirror: x}
    - {ellipsoid: [[0, 0.13], 0.05, 0.025], turn: [0, -10..40, 0], at: [0.05, 0.02, 0.02], mirror: x}
    - {tube: [[0, -0.14, -0.03], [0, -0.17, -0.12]], radius: [0.022, 0.006]}
  tail:
    - {tube: [[0, 0, 0], [0, 0.08, 0.1]], radius: [0.025, 0.01]}
  legs:
    - {tube: [[0, 0, 0], [0, 0.04*h, -0.45*h], [0, 0, -0.93*h], [0, -paw*h, -h]], radius: [2*leg, 1.2*leg, 0.9*leg, leg], ends: round, turn: [stride*(2*i - 1)*(0.5..1), 0, 0], at: [-0.55*r, -l/2, h], to: [0.55*r, -l/2, h], repeat: 2, vary: true}
    - {tube: [[0, 0, 0], [0, -0.08*h, -0.35*h], [0, 0.12*h, -0.65*h], [0, 0.08*h, -0.94*h], [0, (0.08 - paw)*h, -h]], radius: [0.65*r, 1.7*leg, leg, 0.9*leg, leg], ends: round, turn: [stride*(1 - 2*i)*(0.5..1), 0, 0], at: [-0.5*r, l/2, h], to: [0.5*r, l/2, h], repeat: 2, vary: true}
  on all fours:
    - {tube: [[0, -l/2, h], [0, 0, h - 0.08*r], [0, l/2, h]], radius: [r, waist*r, 0.92*r], flatten: [0.9, 1, 1], ends: round}
    - {use: legs}
    - {use: tail, at: [0, l/2 + 0.75*r, h + 0.45*r]}
    - turn: [bow, 0, -15..15]
      at: [0, -l/2 - 0.2*r, h + 0.15*r]
      parts:
        - {tube: [[0, 0, 0], [0, 0, neck]], radius: [0.75*r, throat], flatten: [0.8, 1, 1], ends: round}
        - {use: head, turn: [nod - bow, 0, 0], at: [0, 0, neck]}
variants:
  standing:
    weight: 2
    sizes: {stride: 0..5}
    parts:
      - {use: on all fours}
  walking:
    weight: 2
    sizes: {stride: 15..26}
    parts:
      - {use: on all fours}
  grazing:
    sizes: {stride: 4..12, bow: 112..128, nod: 65}
    parts:
      - {use: on all fours}
  long horned:
    sizes: {horn: 0.45..0.6, stride: 5}
    parts:
      - {use: on all fours}
