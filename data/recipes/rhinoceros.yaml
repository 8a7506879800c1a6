name: rhinoceros
aliases: [rhino]
parent: quadruped
keywords: [animal, safari, horn, savanna, zoo]
description: A massive barrel body on short legs, with a low, long head and horns on its nose.
sizes: {l: 1.4..1.7, h: 0.95..1.1, r: 0.55..0.62, waist: 1.05, leg: 0.125, paw: 0.02, neck: 0.6, throat: 0.3, bow: 80..95, nod: 20..35}
define:
  head:
    - {tube: [[0, 0, 0], [0, -0.6, 0]], radius: [0.3, 0.18], flatten: [0.85, 1, 1], ends: round}
    - {tube: [[0, -0.6, 0.1], [0, -0.78, 0.4], [0, -0.75, 0.55..0.8]], radius: [0.11, 0.01], smooth: true}
    - {tube: [[0, -0.35, 0.18], [0, -0.4, 0.45]], radius: [0.08, 0.01]}
    - {ellipsoid: [0.12, 0.07, [0, 0.28]], turn: [-20, 20, 0], at: [0.14, 0.1, 0.2], mirror: x}
  tail:
    - {tube: [[0, 0, 0], [0, 0.18, -0.15], [0, 0.2, -0.65]], radius: 0.03}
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
  running:
    sizes: {stride: 38..52, bow: 60..75}
    parts:
      - {use: on all fours}
