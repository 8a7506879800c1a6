name: washbasin
aliases: [bathroom sink, hand basin, washbowl]
parent: sink
keywords: [fixture, bathroom, plumbing, pedestal, ceramic, washing]
description: A rounded ceramic bowl with a short tap.
sizes: {w: 0.48..0.66, d: 0.4..0.5, deep: 0.14..0.19, square: 0.1..0.75}
define:
  tap:
    - {tube: [[0, 0, 0], [0, 0, 0.11], [0, -0.12, 0.09]], radius: [0.022, 0.02, 0.012]}
  bowl:
    - {revolve: [[0.35, -deep], [0.8, -0.7*deep], [0.98, -0.25*deep], [1, 0]], square: square, scale: [w/2, d/2, 1]}
    - {box: [0.9*w, [0.1*d, d/2 + 0.03], [-0.08, 0]], corner: 0.03}
    - {ellipsoid: [0.85*w, 0.7*d, 1.7*deep], square: 0.8*square, at: [0, -0.07*d, 0], cut: true}
    - {use: tap, at: [0, 0.4*d, 0]}
variants:
  pedestal:
    weight: 3
    parts:
      - {use: bowl}
      - {revolve: [[0.12, -0.84], [0.085, -0.55], [0.11, 0.01 - deep]], smooth: true, square: square, at: [0, 0.06, 0]}
  wall hung:
    weight: 3
    parts:
      - {use: bowl}
      - {tube: [[0, 0, -deep], [0, 0, -deep - 0.16], [0, d/2, -deep - 0.14]], radius: 0.02, chance: 0.6}
  slab:
    weight: 2
    sizes: {w: 0.5..0.9}
    parts:
      - {box: [w, d, [-0.8*deep, 0]], corner: 0.02}
      - {box: [w - 0.05, [0.025 - d/2, d/2 - 0.11], 1.3*deep], round: 0.03, cut: true}
      - {use: tap, at: [0, d/2 - 0.05, 0]}
  vessel:
    parts:
      - {revolve: [[0, 0], [0.5, 0], [0.85, 0.05], [1, 0.13]], wall: 0.015, square: square, scale: [0.4*w, 0.42*d, 1]}
      - {use: tap, scale: [1, 1.3, 2.3], at: [0, 0.42*d, 0]}
  inset:
    parts:
      - {revolve: [[0, -deep], [0.5, -0.9*deep], [0.8, -0.4*deep], [0.85, 0], [1.05, 0]], open: true, square: 0.3*square, scale: [w/2, d/2, 1]}
      - {use: tap, at: [0, 0.47*d, 0]}
