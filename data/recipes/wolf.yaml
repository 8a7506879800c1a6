name: wolf
parent: quadruped
keywords: [animal, forest, canine, coyote, predator, dog]
description: A lean, long-legged canine with a thick ruff, pointed ears and a bushy tail.
sizes: {l: 0.58..0.68, h: 0.55..0.64, r: 0.16..0.18, waist: 0.85, leg: 0.03, paw: 0.1, neck: 0.3, throat: 0.11, bow: 50..75, nod: 5..20}
define:
  head:
    - {ellipsoid: [0.21, 0.22, 0.19]}
    - {tube: [[0, -0.05, -0.01], [0, -0.22, -0.04]], radius: [0.06, 0.03], ends: round}
    - {cylinder: [0.08, 0.04, [0, 0.11]], taper: 0.05, at: [0.06, 0.03, 0.07], mirror: x}
  tail:
    - {tube: [[0, 0, 0], [0, 0.18, -0.12], [0, 0.3, -0.38]], radius: [0.03, 0.065, 0.02], smooth: true}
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
  howling:
    sizes: {stride: 3, bow: 25, nod: -55}
    parts:
      - {use: on all fours}
  sitting:
    parts:
      - {tube: [[0, 0.2*l, r], [0, -0.25*l, h + 0.3*r]], radius: [1.1*r, 0.9*r], ends: round}
      - {tube: [[0.5*r, -0.3*l, h], [0.5*r, -0.45*l, leg], [0.5*r, -0.55*l, leg]], radius: [1.8*leg, leg, leg], ends: round, mirror: x}
      - {tube: [[0.6*r, 0.2*l, 0.7*r], [1.1*r, -0.15*l, 0.9*r], [r, 0.1*l, leg], [1.2*r, -0.25*l, leg]], radius: [0.65*r, 1.6*leg, leg, leg], ends: round, mirror: x}
      - {use: head, turn: [5, 0, -25..25], at: [0, -0.38*l, h + 1.5*r]}
      - {use: tail, turn: [28, 0, 0], at: [0, 0.2*l + 0.8*r, 0.4*r]}
  running:
    sizes: {stride: 38..52, bow: 60..75}
    parts:
      - {use: on all fours}
