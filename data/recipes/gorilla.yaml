name: gorilla
keywords: [animal, ape, primate, chimpanzee, jungle]
description: A massive chest and long, thick arms over short, bent legs.
sizes: {bulk: 0.9..1.15, lean: 55..68, hip: 0.62, sy: -0.65*sin(lean), sz: hip + 0.65*cos(lean)}
define:
  legs:
    - {tube: [[0.17, 0, hip], [0.25, -0.25..-0.05, 0.33], [0.23, 0..0.15, 0.06], [0.25, -0.15, 0.04]], radius: [0.16*bulk, 0.11, 0.07, 0.055], ends: round, mirror: x, vary: true}
  knuckles:
    - {tube: [[0.3, sy, sz], [0.42, sy + (-0.05..0.1), sz/2], [0.3..0.38, sy + (-0.3..0.05), 0.07]], radius: [0.15*bulk, 0.11*bulk, 0.075], ends: round, mirror: x, vary: true}
parts:
  - {ellipsoid: [0.66*bulk, 0.56*bulk, [-0.2, 0.85]], taper: 1.2, square: 0.2, turn: [lean, 0, 0], at: [0, 0, hip]}
  - at: [0, 1.3*sy - 0.1, sz + 0.17 + 0.17*cos(lean)]
    turn: [0, 0, -25..25]
    parts:
      - {ellipsoid: [0.26, 0.3, 0.38], taper: 0.7}
      - {ellipsoid: [0.18, 0.2, 0.17], at: [0, -0.12, -0.07]}
variants:
  knuckle walking: {weight: 3, parts: [{use: legs}, {use: knuckles}]}
  sitting:
    weight: 2
    sizes: {lean: 5..20, hip: 0.2}
    parts:
      - {tube: [[0.17, 0, 0.17], [0.32..0.42, -0.38, 0.25..0.4], [0.2..0.3, -0.6, 0.06]], radius: [0.16, 0.11, 0.07], ends: round, mirror: x, vary: true}
      - {tube: [[0.3, sy, sz], [0.48, sy - 0.08, sz - 0.38], [0.1..0.45, sy - 0.42, 0.2..0.6]], radius: [0.15*bulk, 0.11, 0.07], ends: round, mirror: x, vary: true}
  standing:
    sizes: {lean: 8..22, hip: 0.68}
    parts:
      - {use: legs}
      - {tube: [[0.3, sy, sz], [0.5..0.6, sy, sz - 0.4], [0.15..0.55, sy - 0.3, sz - (0.15..0.85)]], radius: [0.15*bulk, 0.11, 0.07], ends: round, mirror: x, vary: true}
