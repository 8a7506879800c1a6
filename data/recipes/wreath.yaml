name: wreath
keywords: [decor, christmas, door, garland, leaves, ring]
description: A thick ring of foliage or twigs.
sizes: {r: 0.15..0.26, t: r*(0.2..0.3)}
define:
  leafy:
    - {ring: r, radius: 0.75*t, turn: [90, 0, 0]}
    - {around: 32, axis: y, vary: true, parts: [{ellipsoid: [0.8*t, 0.4*t, 3*t], turn: [-30..30, -50..50, 0], at: [r + t*(-0.6..0.6), -t*(0..0.7), 0]}]}
variants:
  leafy:
    weight: 2
    parts:
      - {use: leafy}
  with bow:
    weight: 2
    parts:
      - {use: leafy}
      - {ellipsoid: [0.55*r, 0.2*r, 0.3*r], at: [0.25*r, -t, -r], mirror: x}
      - {box: [0.15*r, 0.005, [-0.7*r, 0]], turn: [0, -22, 0], at: [0, -t, -r], mirror: x}
  baubles:
    parts:
      - {ring: r, radius: t, turn: [90, 0, 0]}
      - {ellipsoid: [t, t, t], at: [r + t*(-0.7..0.7), -0.8*t, 0], around: 16, axis: y, vary: true}
  twigs:
    parts:
      - {ring: r*(0.88..1.12), radius: 0.3*t, turn: [82..98, 0, -8..8], at: [t*(-0.4..0.4), 0, t*(-0.4..0.4)], repeat: 7, vary: true}
