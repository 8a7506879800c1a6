name: boulder
parent: rock
keywords: [nature, terrain, landscape, glacial, granite]
description: A large, massive lump of rock with worn faces.
sizes: {l: 1..3.5, w: l*(0.7..0.95), h: l*(0.6..0.85)}
define:
  stone:
    - {ellipsoid: [1.1, 1.1, 1.1], square: 0.2..0.6, turn: [0..90, 0..90, 0..90]}
    - {box: [2, 2, [0.36..0.48, 1.2]], turn: [0, 25 + 60*i + (-20..20), -30..30], repeat: 3, around: 3, vary: true, cut: true}
  lump:
    - {box: [0.7..1, 0.6..0.9, 0.55..0.8], round: 0.04..0.2, taper: 0.55..0.9, turn: [0..360, 0..360, 0..360]}
variants:
  faceted:
    weight: 2
    parts:
      - {use: stone, scale: [l, w, h]}
  rounded:
    weight: 2
    parts:
      - {parts: [{ellipsoid: [0.8..1, 0.75..0.9, 0.8..1], square: 0.15..0.4, taper: 0.7..1, turn: [0..90, 0..90, 0], at: [0.08, 0, 0], around: 3, vary: true}], scale: [l, w, h]}
  bedded:
    weight: 2
    parts:
      - {use: stone, scale: [l, w, 1.3*h]}
      - {box: [3*l, 3*l, [-2*l, -0.25*h]], cut: true}
  craggy:
    parts:
      - {parts: [{use: lump, at: [0.1, 0, 0], around: 4, vary: true}], scale: [l, w, h]}
