name: tree
keywords: [plant, forest, nature, oak, deciduous, park, woodland]
description: A trunk that forks into a broad or conical crown of foliage.
sizes: {h: 2..4, r: 0.12..0.3, w: 3.5..7, crown: w*(0.7..1.1)}
parts:
  - {tube: [[0, 0, 0], [0, 0, h + 0.4*crown]], radius: [1.3*r, r, 0.9*r, 0.5*r], bend: 6}
variants:
  broadleaf:
    weight: 3
    parts:
      - {ellipsoid: [0.7*w, 0.7*w, [h + 0.15*crown, h + crown]]}
      - around: 6..9
        vary: true
        sizes: {x: w*(0.2..0.34), z: h + crown*(0.2..0.7), s: w*(0.3..0.5)}
        parts:
          - {tube: [[0, 0, 0.8*h], [x, 0, z]], radius: 0.4*r}
          - {ellipsoid: [s, s, 0.8*s], at: [x, 0, z]}
  conifer:
    weight: 2
    sizes: {h: 0.7..2, w: 3..5, crown: w*(1.5..2.5)}
    parts:
      - {cylinder: [w*(1 - 0.7*f), w*(1 - 0.7*f), [0, 0.35*crown]], taper: 0.05, at: [0, 0, h], to: [0, 0, h + 0.65*crown], repeat: 4..7}
  leafy:
    weight: 3
    sizes: {h: 1.8..3, r: 0.06..0.2, w: 2.2..6}
    parts:
      - around: 6
        vary: true
        sizes: {x: w*(0.15..0.35), z: h + crown*(0.1..0.8)}
        parts:
          - {tube: [[0, 0, 0.9*h], [x, 0, z]], radius: [0.5*r, 0.2*r]}
          - at: [x, 0, z]
            parts:
              - {ellipsoid: [0.16*w, 0.13*w, 0.07*w], turn: [-40..40, -40..40, 0], at: [w*(0.04..0.2), 0, crown*(-0.15..0.15)], around: 7, vary: true}
  clipped:
    sizes: {w: 2..4, crown: w*(0.9..2)}
    parts:
      - {ellipsoid: [w, w, [h, h + crown]], taper: 0.6..1}
  bare:
    parts:
      - around: 5..7
        vary: true
        at: [0, 0, h + crown*(-0.05..0.35)]
        turn: [0, 15..55, 0]
        parts:
          - {tube: [[0, 0, 0], [0, 0, 0.65*crown]], radius: [0.55*r, 0.15*r], bend: 12}
          - {tube: [[0, 0, 0], [0, 0, 0.35*crown]], radius: [0.25*r, 0.1*r], bend: 30, turn: [0, 25..50, 0], at: [0, 0, crown*(0.15..0.4)], around: 3, vary: true}
  palm:
    sizes: {h: 5..9, crown: 0, r: 0.15..0.22}
    parts:
      - {tube: [[0, 0, 0], [1.2, 0, 0.5], [2.6, 0, -0.3]], radius: [0.08, 0.38, 0.05], flatten: [1, 1, 0.12], smooth: true, turn: [0, -50..30, 0], at: [0, 0, h], around: 10..14, vary: true}
  poplar:
    sizes: {h: 1..2, w: 2..3, crown: w*(3.5..5)}
    parts:
      - {ellipsoid: [w, w, [h, h + crown]], taper: 0.6}
  umbrella:
    sizes: {h: 3..5, w: 6..10, crown: 2}
    parts:
      - around: 5..7
        vary: true
        sizes: {x: w*(0.18..0.32), z: h + (1..1.8)}
        parts:
          - {tube: [[0, 0, 0.7*h], [x, 0, z]], radius: 0.45*r}
          - {ellipsoid: [0.5*w, 0.5*w, 1.1], at: [x, 0, z]}
