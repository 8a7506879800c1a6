name: octopus
keywords: [animal, sea, tentacles, cephalopod, squid, kraken]
description: A bulbous head above eight long, tapering arms that curl in every direction.
sizes:
  head: 0.19..0.28
  tall: head*(1.1..1.7)
  arm: 0.5..0.8
  r: 0.021..0.032
  lean: 0..35
define:
  tentacle:  # Reaches along +X.
    - {tube: [[0, 0, 0], [arm, 0, 0]], radius: [r, 0.35*r], bend: curl, ends: round}
parts:
  - {ellipsoid: [0.85*head, 0.9*head, [-0.02, tall]], taper: 1..1.35, turn: [-lean, 0, 0]}
  - {ellipsoid: [0.75*head, 0.75*head, 0.45*head]}
variants:
  spread:
    weight: 2
    parts:
      - {use: tentacle, sizes: {curl: 50}, turn: [0, 0..30, -10..10], around: 8, vary: true}
  hanging:
    weight: 2
    parts:
      - tube: [[0, 0, 0], [0.25*arm, 0, -0.08*arm], [arm*(0.35..0.5), 0, -0.42*arm], [arm*(0.35..0.65), 0, -0.8*arm]]
        radius: [r, 0.35*r]
        smooth: true
        bend: 30
        around: 8
        vary: true
  writhing:
    weight: 2
    parts:
      - {use: tentacle, sizes: {curl: 110}, turn: [0, -10..50, -15..15], around: 8, vary: true}
  skirt:
    weight: 2
    parts:
      - {use: tentacle, sizes: {curl: 55}, turn: [0, 30..55, -8..8], at: [0.03, 0, 0], around: 8, vary: true}
  curled up:
    parts:
      - tube: [[0, 0, 0], [0.35*arm, 0, -0.13*arm], [0.65*arm, 0, -0.05*arm], [arm*(0.65..0.85), 0, arm*(0.1..0.3)]]
        radius: [r, 0.35*r]
        smooth: true
        bend: 35
        around: 8
        vary: true
  swimming:
    parts:
      - {use: tentacle, sizes: {curl: 35}, turn: [0, 55..78, 0], at: [0.05, 0, 0], around: 8, vary: true}
  crawling:
    sizes: {lean: 30..70}
    parts:
      - tube: [[0, 0, 0], [0.3*arm, 0, arm*(-0.1..0.08)], [0.55*arm, arm*(-0.15..0.15), -0.2*arm], [0.85*arm, arm*(-0.3..0.3), -0.27*arm]]
        radius: [r, 0.35*r]
        smooth: true
        around: 8
        vary: true
