name: cactus
aliases: [cacti]
parent: plant
keywords: [desert, saguaro, prickly pear, spines, houseplant]
description: Thick, fleshy stems, as a column with raised arms, a ball or a chain of flat pads.
sizes: {h: 2..3.2, r: 0.15..0.23}
define:
  pad:
    - {ellipsoid: [0.55, 0.1, [0, 0.75]], taper: 1.3}
variants:
  saguaro:
    weight: 3
    parts:
      - {tube: [[0, 0, 0], [0, 0, h]], radius: r, ends: round}
      - {tube: [[0, 0, 0], [0.75*x, 0, 0.03], [x, 0, 0.3], [x, 0, h*(0.22..0.42)]], sizes: {x: r*(2.8..3.8)}, radius: 0.72*r, smooth: true, ends: round, at: [0, 0, h*(0.3..0.58)], around: 2|2|3|4, vary: true}
  barrel:
    sizes: {h: 0.9..1.5}
    parts:
      - {ellipsoid: [0.6, 0.24, [0, h]], scale: 0.45, at: [0.11, 0, 0], around: 12..16}
  prickly pear:
    parts:
      - {use: pad}
      - at: [0, 0, 0.62]
        turn: [0, 25..50, -30..30]
        around: 2
        vary: true
        parts:
          - {use: pad, scale: 0.9}
          - {use: pad, scale: 0.55..0.8, turn: [0, 15..50, -40..40], at: [0, 0, 0.58], around: 1|2, vary: true}
  organ pipe:
    parts: [{tube: [[0, 0, 0], [x, 0, 0.4], [1.2*x, 0, h*(0.45..1)]], sizes: {x: 0.25..0.55}, radius: 0.65*r, smooth: true, ends: round, around: 4..7, vary: true}]
  potted:
    weight: 2
    sizes: {r: 0.025..0.04, h: 0.12..0.28}
    parts:
      - {cylinder: [3*r, 3*r, [-3*r, 0]], taper: 1.3}
      - {tube: [[0, 0, 0], [0, 0, h]], radius: r, ends: round}
      - {tube: [[0, 0, 0], [2*r, 0, 0.3*r], [2.3*r, 0, 0.35*h]], radius: 0.6*r, smooth: true, ends: round, at: [0, 0, h*(0.3..0.6)], around: 0|1|2, vary: true}
