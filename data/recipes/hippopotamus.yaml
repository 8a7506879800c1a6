name: hippopotamus
aliases: [hippo]
parent: quadruped
keywords: [animal, safari, river, africa, zoo]
description: A huge barrel body on stumpy legs, with a broad, blunt muzzle.
sizes: {l: 1.5..1.8, h: 0.8..0.9, r: 0.56..0.63, waist: 1.1, leg: 0.135, paw: 0.02, neck: 0.6, throat: 0.38, bow: 80..92, nod: 10..25, gape: 0}
define:
  head:
    - {ellipsoid: [0.62, 0.85, 0.62]}
    - {box: [0.58, [-0.78, 0], 0.32], round: 0.15, turn: [-gape, 0, 0]}
    - {box: [0.52, [-0.72, 0], 0.22], round: 0.1, turn: [gape/2, 0, 0], at: [0, 0, -0.16]}
    - {ellipsoid: [0.09, 0.06, 0.16], at: [0.2, 0.12, 0.3], mirror: x}
  tail:
    - {tube: [[0, 0, 0], [0, 0.2, -0.35]], radius: [0.06, 0.02]}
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
  yawning:
    sizes: {gape: 40, nod: -15, stride: 3}
    parts:
      - {use: on all fours}
