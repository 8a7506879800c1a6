name: zebra
parent: quadruped
keywords: [animal, safari, stripes, savanna, horse, zoo]
description: A stocky, horse-like body with an upright mane, large ears and a tufted tail.
sizes: {l: 0.8..0.92, h: 0.92..1.02, r: 0.29..0.33, waist: 1.05, leg: 0.047, paw: 0.02, neck: 0.62..0.7, throat: 0.12, bow: 38..55, nod: 40..55}
define:
  head:
    - {tube: [[0, 0, 0], [0, -0.4, 0]], radius: [0.12, 0.115, 0.075, 0.07], flatten: [0.8, 1, 1], ends: round}
    - {ellipsoid: [0.08, 0.04, [0, 0.2]], turn: [-40, 12, 0], at: [0.06, 0.03, 0.07], mirror: x}
    - {ellipsoid: [0.05, 0.26, [-0.7, 0.1]], turn: [bow - nod, 0, 0], at: [0, 0.11, 0.04]}
  tail:
    - {tube: [[0, 0, 0], [0, 0.15, -0.15], [0, 0.18, -0.7]], radius: [0.03, 0.02, 0.045], smooth: true}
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
  running:
    sizes: {stride: 38..52, bow: 60..75}
    parts:
      - {use: on all fours}
