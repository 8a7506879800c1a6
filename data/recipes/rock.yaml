name: rock
aliases: [stone]
keywords: [nature, terrain, geology, cliff, rubble, landscape]
description: An irregular solid lump of stone, angular or worn.
sizes: {l: 0.2..2, w: l*(0.65..0.95), h: l*(0.5..0.8)}
define:
  stone:
    - {ellipsoid: [1.1, 1.1, 1.1], square: 0.2..0.6, turn: [0..90, 0..90, 0..90]}
    - {box: [2, 2, [0.36..0.48, 1.2]], turn: [0, 25 + 60*i + (-20..20), -30..30], repeat: 3, around: 3, vary: true, cut: true}
  lump:
    - {box: [0.7..1, 0.6..0.9, 0.55..0.8], round: 0.04..0.2, taper: 0.55..0.9, turn: [0..360, 0..360, 0..360]}
variants:
  angular:
    weight: 3
    parts:
      - {use: stone, scale: [l, w, h]}
  craggy:
    weight: 2
    parts:
      - {parts: [{use: lump, at: [0.1, 0, 0], around: 4, vary: true}], scale: [l, w, h]}
  worn:
    weight: 2
    parts:
      - {parts: [{ellipsoid: [0.8..1, 0.7..0.9, 0.7..1], square: 0.1..0.4, taper: 0.7..1, turn: [0..90, 0..90, 0], at: [0.1, 0, 0], around: 3, vary: true}], scale: [l, w, h]}
  flat:
    sizes: {h: l*(0.2..0.35)}
    parts:
      - {use: stone, scale: [l, w, h]}
  standing:
    sizes: {h: l*(1.5..2.4), l: 0.3..1.4}
    parts:
      - {use: stone, scale: [l, w, h]}
  bedded:
    parts:
      - {use: stone, scale: [l, w, 1.4*h]}
      - {box: [3*l, 3*l, [-2*l, -0.15*h]], cut: true}
  cluster:
    parts:
      - {use: stone, scale: [l, w, 1.2*h]}
      - {parts: [{use: lump, around: 2, vary: true}], scale: l*(0.3..0.5), at: [0.42*l, 0, -0.25*h], around: 3|4, vary: true}
  layered:
    parts:
      - {box: [l*(0.7..1)*(1 - 0.3*f), w*(0.7..1)*(1 - 0.3*f), 0.3*h], corner: 0.12*l, turn: [0, -5..5, 0..70], at: [0, 0, 0], to: [0, 0, 0.8*h], repeat: 4, vary: true}
