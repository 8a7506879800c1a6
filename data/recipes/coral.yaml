name: coral
keywords: [reef, sea, aquarium, staghorn, underwater]
description: A stony sea growth of branches, tubes, plates or lobes.
sizes: {h: 0.15..0.6}
parts:
  - {ellipsoid: [0.4*h, 0.4*h, 0.15*h]}
variants:
  branching:
    weight: 3
    parts:
      - turn: [0, 8..50, 0]
        around: 7
        vary: true
        parts:
          - {tube: [[0, 0, 0], [0, 0, h*(0.75..1)]], radius: [0.055*h, 0.03*h], bend: 12, ends: round}
          - {tube: [[0, 0, 0], [0.13*h, 0, 0.1*h], [0.17*h, 0, 0.28*h]], radius: 0.03*h, ends: round, at: [0, 0, h*(0.3..0.55)], around: 3, vary: true}
  tubes:
    parts:
      - {cylinder: [0.15*h, 0.15*h, [0, h*(0.45..1)]], taper: 1.4, wall: 0.025*h, turn: [0, 4..28, 0], at: [0.09*h, 0, 0], around: 7, vary: true}
  fan:
    parts:
      - turn: [0, -60 + 120*f, 0]
        repeat: 7
        parts:
          - {tube: [[0, 0, 0], [0, 0, h]], radius: 0.018*h}
          - {tube: [[0, 0, 0], [0.1*h, 0, 0.28*h]], radius: 0.013*h, at: [0, 0, 0.35*h], to: [0, 0, 0.72*h], repeat: 2, mirror: x}
  plates:
    parts:
      - {revolve: [[0.06*h, -0.3*h], [0.1*h, -0.08*h], [0.4*h, 0]], open: true, scale: 0.7..1.2, at: [0.18*h, 0, h*(0.3..0.7)], around: 4, vary: true}
      - {tube: [[0, 0, 0], [0, 0, 0.45*h]], radius: 0.16*h}
  lobed:
    parts:
      - {ellipsoid: [0.4*h, 0.4*h, 0.4*h], at: [0.36*h*sqrt(f)*cos(137*i), 0.36*h*sqrt(f)*sin(137*i), 0.4*h*(1 - f*f) + 0.05*h], repeat: 16}
