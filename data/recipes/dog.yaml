name: dog
parent: quadruped
keywords: [animal, pet, canine, puppy, hound, mammal]
description: A deep-chested body on four legs, with a long muzzle, ears and a tail.
sizes: {l: 0.42..0.52, h: 0.38..0.52, r: 0.11..0.14, x: 0.55*r, stride: 0..8, muzzle: 0.13..0.2, ear: 15|150, tail: 20..140}
define:
  forelegs:
    - {tube: [[0, 0, 0], [0, 0.08*h, -0.38*h], [0, 0.03*h, -0.95*h], [0, -0.08*h, -h]], radius: [0.06, 0.034, 0.022, 0.024], ends: round, turn: [stride*(2*i - 1)*(0.4..1), 0, 0], at: [-x, -l/2, h], to: [x, -l/2, h], repeat: 2, vary: true}
  hind legs:
    - {tube: [[0, 0, 0], [0, -0.12*h, -0.36*h], [0, 0.2*h, -0.68*h], [0, 0.17*h, -0.96*h], [0, 0.07*h, -h]], radius: [0.08, 0.048, 0.022, 0.021, 0.024], ends: round, turn: [stride*(1 - 2*i)*(0.4..1), 0, 0], at: [-x, l/2, h], to: [x, l/2, h], repeat: 2, vary: true}
  head:
    - {tube: [[0, 0.1, -0.17], [0, 0, 0]], radius: [0.75*r, 0.06]}
    - {ellipsoid: [0.15, 0.17, 0.15]}
    - {tube: [[0, 0, -0.01], [0, -muzzle + 0.02, -0.04]], radius: [0.05, 0.03], ends: round}
    - {ellipsoid: [0.02, 0.065, [-0.02, 0.12]], taper: 0.6, turn: [0, ear, 0], at: [0.05 + ear/7000, 0.02, 0.045], mirror: x}
  trunk:
    - {tube: [[0, -l/2, 0], [0, -0.15*l, -0.01], [0, 0.25*l, 0.025], [0, l/2, 0.02]], radius: [r, 1.05*r, 0.75*r, 0.8*r], flatten: [0.85, 1, 1], ends: round}
    - {tube: [[0, 0, 0], [0, 0, 0.22..0.34]], radius: [0.025, 0.025, 0.01], bend: 45, turn: [-tail, 0, 0], at: [0, l/2 + 0.6*r, 0.06]}
  on all fours:
    - {use: trunk, at: [0, 0, h]}
    - {use: head, turn: [0..15, 0, -20..20], at: [0, -l/2 - 0.15, h + 0.2]}
    - {use: forelegs}
    - {use: hind legs}
variants:
  standing: {weight: 3, parts: [{use: on all fours}]}
  trotting: {weight: 2, sizes: {stride: 20..35}, parts: [{use: on all fours}]}
  sitting:
    sizes: {tail: 35..55, h: 0.42}
    parts:
      - {use: trunk, turn: [-45, 0, 0], at: [0, -0.15*l, 0.27]}
      - {use: head, at: [0, -l/2 - 0.1, 0.66]}
      - {use: forelegs}
      - {tube: [[x, 0.1, 0.1], [0.14, -0.06, 0.15], [0.13, 0.07, 0.02], [0.14, -0.12, 0.02]], radius: [0.08, 0.055, 0.025, 0.025], ends: round, mirror: x}
  short legged: {sizes: {h: 0.22..0.28, r: 0.11, stride: 5..20}, parts: [{use: on all fours}]}
  lying:
    sizes: {tail: 85..100}
    parts:
      - {use: trunk, at: [0, 0, r]}
      - {use: head, turn: [0, 0, -30..30], at: [0, -l/2 - 0.14, r + 0.18]}
      - {tube: [[x, -l/2, 0.07], [x, -l/2 - 0.28, 0.025]], radius: [0.045, 0.025], ends: round, mirror: x}
      - {tube: [[x, l/2, 0.1], [0.17, 0.08, 0.08], [0.16, 0.22, 0.025], [0.19, 0.04, 0.025]], radius: [0.08, 0.05, 0.025, 0.025], ends: round, mirror: x}
  small:
    sizes: {l: 0.36..0.42, h: 0.3..0.38, muzzle: 0.1..0.14, tail: 0..50, stride: 0..20}
    parts:
      - {use: on all fours, scale: 0.5..0.65}
  mastiff:
    sizes: {l: 0.52..0.6, h: 0.52..0.6, r: 0.16..0.18, muzzle: 0.11..0.14, ear: 150}
    parts:
      - {use: on all fours}
