name: tiger
parent: quadruped
keywords: [animal, big cat, jungle, leopard, panther, predator]
description: A long, low, muscular cat with a round head and a long tail.
sizes: {l: 1..1.2, h: 0.62..0.74, r: 0.22..0.26, waist: 0.95, leg: 0.062, paw: 0.1, neck: 0.38, throat: 0.15, bow: 60..85, nod: 5..15}
define:
  head:
    - {ellipsoid: [0.32, 0.32, 0.29]}
    - {box: [0.15, 0.18, 0.14], round: 0.05, at: [0, -0.15, -0.05]}
    - {ellipsoid: [0.08, 0.04, 0.1], at: [0.11, 0.04, 0.15], mirror: x}
  tail:
    - {tube: [[0, 0, 0], [0, 0.25, -0.28], [0, 0.6, -0.4], [0, 0.85, -0.3..-0.1]], radius: 0.035, smooth: true, ends: round}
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
  lying:
    parts:
      - {tube: [[0, -l/2, r], [0, l/2, 0.9*r]], radius: [r, 0.9*r], ends: round}
      - {tube: [[0.6*r, -l/2, 0.5*r], [0.6*r, -l/2 - 0.7*h, leg]], radius: [1.7*leg, leg], ends: round, mirror: x}
      - {tube: [[0.6*r, l/2, 0.7*r], [1.3*r, 0.15*l, 0.5*r], [1.3*r, 0.4*l, leg], [1.5*r, 0.05*l, leg]], radius: [0.6*r, 1.5*leg, leg, leg], ends: round, mirror: x}
      - {use: head, turn: [0, 0, -25..25], at: [0, -l/2 - 0.7*r, 2.1*r]}
      - {use: tail, turn: [28, 0, 0], at: [0, l/2 + 0.75*r, 0.6*r]}
  running:
    sizes: {stride: 38..52, bow: 60..75}
    parts:
      - {use: on all fours}
  sitting:
    parts:
      - {tube: [[0, 0.2*l, r], [0, -0.25*l, h + 0.3*r]], radius: [1.1*r, 0.9*r], ends: round}
      - {tube: [[0.5*r, -0.3*l, h], [0.5*r, -0.45*l, leg], [0.5*r, -0.55*l, leg]], radius: [1.8*leg, leg, leg], ends: round, mirror: x}
      - {tube: [[0.6*r, 0.2*l, 0.7*r], [1.1*r, -0.15*l, 0.9*r], [r, 0.1*l, leg], [1.2*r, -0.25*l, leg]], radius: [0.65*r, 1.6*leg, leg, leg], ends: round, mirror: x}
      - {use: head, turn: [5, 0, -25..25], at: [0, -0.38*l, h + 1.5*r]}
      - {use: tail, turn: [28, 0, 0], at: [0, 0.2*l + 0.8*r, 0.4*r]}
