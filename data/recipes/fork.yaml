name: fork
keywords: [cutlery, silverware, flatware, utensil, tableware, dining]
description: A slim handle that widens into a few curved prongs.
sizes:
  w: 0.022..0.028
  prong: 0.04..0.052
  l: 0.12..0.15
  prongs: 4
  curve: 0.006..0.014
define:
  flat_handle:
    - {tube: [[0.018, 0, 0.002], [0.05, 0, curve], [l, 0, 0.003]], radius: [0.004, 0.0035, 0.007..0.011], flatten: [1, 1, 0.25], smooth: true, ends: round}
parts:
  - {tube: [[0, 0, 0], [-prong/2, 0, 0.2*curve], [-prong, 0, curve]], radius: [0.002, 0.0009], at: [0, 0.002 - w/2, 0], to: [0, w/2 - 0.002, 0], repeat: prongs}
  - {extrude: [[-0.002, -w/2], [0.012, -0.45*w], [0.026, -0.003], [0.026, 0.003], [0.012, 0.45*w], [-0.002, w/2]], depth: 0.003, turn: [0, -7, 0]}
variants:
  table:
    weight: 3
    parts: [{use: flat_handle}]
  dessert:
    sizes: {prongs: 3, l: 0.09..0.11, prong: 0.03..0.04}
    parts: [{use: flat_handle}]
  round handled:
    sizes: {prongs: 3|4}
    parts: [{tube: [[0.02, 0, 0.003], [0.05, 0, curve], [0.055, 0, curve], [l, 0, curve]], radius: [0.003, 0.003, 0.006, 0.008], ends: round}]
  carving:
    sizes: {prongs: 2, prong: 0.07..0.11}
    parts: [{tube: [[0.02, 0, 0.003], [0.08, 0, curve], [0.085, 0, curve], [0.2, 0, curve]], radius: [0.003, 0.003, 0.009, 0.011], ends: round}]
  disposable:
    sizes: {l: 0.1..0.125, curve: 0.004}
    parts: [{box: [[0.02, l], 0.011, 0.003], corner: 0.004, at: [0, 0, 0.003]}]
