name: monkey
keywords: [animal, primate, jungle, macaque, chimpanzee, tail]
description: A slim primate with a round head, long limbs and a long curling tail.
sizes: {size: 0.8..1.3}
define:
  head:
    - {ellipsoid: [0.115, 0.12, 0.12]}
    - {ellipsoid: [0.065, 0.07, 0.06], at: [0, -0.05, -0.025]}
    - {ellipsoid: [0.04, 0.015, 0.04], at: [0.065, 0, 0.005], mirror: x}
  tail:
    - {tube: [[0, 0, 0], [0, 0.15, 0.04], [0, 0.26, 0.22], [0, 0.2, 0.34], [0, 0.13, 0.27]], radius: 0.012, smooth: true}
variants:
  on all fours:
    weight: 2
    parts:
      - scale: size
        parts:
          - {tube: [[0, -0.14, 0.33], [0, 0.14, 0.33]], radius: [0.085, 0.07], ends: round}
          - {tube: [[0.06, 0.15, 0.32], [0.075, 0.08..0.18, 0.17], [0.07, 0.1..0.24, 0.015]], radius: [0.04, 0.025, 0.02], ends: round, mirror: xy, vary: true}
          - {use: head, at: [0, -0.26, 0.4]}
          - {use: tail, at: [0, 0.19, 0.35]}
  sitting:
    weight: 2
    parts:
      - scale: size
        parts:
          - {ellipsoid: [0.2, 0.18, [0, 0.38]], taper: 0.85}
          - {tube: [[0.06, 0, 0.06], [0.11, -0.15, 0.17], [0.08, -0.18, 0.02], [0.09, -0.25, 0.015]], radius: [0.05, 0.03, 0.02, 0.018], ends: round, mirror: x}
          - {tube: [[0.09, 0, 0.3], [0.15, -0.04, 0.18], [0.05, -0.16, 0.15..0.25]], radius: [0.03, 0.018], ends: round, mirror: x}
          - {use: head, at: [0, -0.03, 0.42]}
          - {use: tail, at: [0, 0.07, 0.03]}
  upright:
    parts:
      - scale: size
        parts:
          - {ellipsoid: [0.18, 0.15, [0.26, 0.62]]}
          - {tube: [[0.05, 0, 0.32], [0.08, -0.06, 0.17], [0.07, 0, 0.02], [0.08, -0.07, 0.015]], radius: [0.045, 0.028, 0.02, 0.018], ends: round, mirror: x}
          - {tube: [[0.08, 0, 0.55], [0.2, 0, 0.45], [0.28, -0.08, 0.3..0.7]], radius: [0.03, 0.018], ends: round, mirror: x, vary: true}
          - {use: head, at: [0, -0.02, 0.66]}
          - {use: tail, at: [0, 0.05, 0.32]}
