name: bear
parent: quadruped
keywords: [animal, forest, grizzly, polar bear, panda, mammal]
description: A bulky, shaggy body on thick legs, with a broad head, round ears and a stub tail.
sizes: {l: 0.75..0.95, h: 0.62..0.75, r: 0.33..0.4, waist: 1.05, leg: 0.09, paw: 0.1, neck: 0.42, throat: 0.19, bow: 65..90, nod: 10..25}
define:
  head:
    - {ellipsoid: [0.38, 0.4, 0.35]}
    - {tube: [[0, -0.1, -0.03], [0, -0.27, -0.06]], radius: [0.1, 0.065], ends: round}
    - {ellipsoid: [0.1, 0.05, 0.11], at: [0.14, 0.05, 0.17], mirror: x}
  tail:
    - {ellipsoid: [0.1, 0.16, 0.12]}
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
  rearing:
    parts:
      - {ellipsoid: [2.1*r, 1.9*r, [0.45, 1.85]], taper: 0.85, square: 0.15}
      - {tube: [[0.2, 0, 0.75], [0.25, -0.08, 0.35], [0.25, 0, 0.08], [0.26, -0.15, 0.07]], radius: [0.2, 0.14, 0.1, 0.09], ends: round, mirror: x}
      - {tube: [[0.28, -0.03, 1.55], [0.42, -0.2, 1.25], [0.3, -0.45, 1.1..1.5]], radius: [0.15, 0.09], ends: round, mirror: x}
      - {use: head, at: [0, -0.1, 1.93]}
  sitting:
    parts:
      - {tube: [[0, 0.2*l, r], [0, -0.25*l, h + 0.3*r]], radius: [1.1*r, 0.9*r], ends: round}
      - {tube: [[0.5*r, -0.3*l, h], [0.5*r, -0.45*l, leg], [0.5*r, -0.55*l, leg]], radius: [1.8*leg, leg, leg], ends: round, mirror: x}
      - {tube: [[0.6*r, 0.2*l, 0.7*r], [1.1*r, -0.15*l, 0.9*r], [r, 0.1*l, leg], [1.2*r, -0.25*l, leg]], radius: [0.65*r, 1.6*leg, leg, leg], ends: round, mirror: x}
      - {use: head, turn: [5, 0, -25..25], at: [0, -0.38*l, h + 1.5*r]}
      - {use: tail, turn: [28, 0, 0], at: [0, 0.2*l + 0.8*r, 0.4*r]}
  polar:
    sizes: {l: 1..1.15, h: 0.8, neck: 0.62, stride: 5..20}
    parts:
      - {use: on all fours}
