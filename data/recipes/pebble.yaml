name: pebble
parent: rock
keywords: [beach, river, gravel, smooth, nature, cobble]
description: A small, smooth, rounded stone.
sizes: {l: 0.025..0.1, w: l*(0.65..0.9), h: l*(0.35..0.55)}
variants:
  oval:
    weight: 2
    parts:
      - {ellipsoid: [h, w, l], taper: 0.7..1, square: 0..0.25, turn: [0, 90, 0]}
  flat:
    sizes: {h: l*(0.18..0.28)}
    parts:
      - {ellipsoid: [l, w, h], square: 0.1..0.3}
  three cornered:
    parts:
      - {ellipsoid: [0.85*l, 0.65*l, h], at: [0.1*l, 0, 0], around: 3, vary: true}
  plump:
    sizes: {h: l*(0.6..0.75)}
    parts:
      - {ellipsoid: [l, w, h], square: 0.3, taper: 0.8}
