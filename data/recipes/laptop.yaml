name: laptop
aliases: [notebook computer, laptop computer]
parent: computer
keywords: [electronics, computer, portable, office, macbook, chromebook]
description: Two thin slabs hinged along one edge, a keyboard base and a raised screen.
sizes:
  w: 0.3..0.39
  d: w*(0.64..0.74)
  t: 0.014..0.026
  lid: 0.006..0.012
  lean: 8..30
parts:
  - {box: [w, [-d, 0], [0, t]], corner: 0.004..0.015}
  - {box: [0.86*w, [-0.56*d, -0.12*d], [t, t + 0.002]]}
  - turn: [-lean, 0, 0]
    at: [0, 0, t]
    parts:
      - {box: [w, lid, [0, d*(0.95..1.02)]], round: 0.003}
      - {box: [0.9*w, 0.003, [0.09*d, 0.9*d]], at: [0, -lid/2, 0], cut: true}
variants:
  everyday:
    weight: 3
  thin:
    weight: 2
    sizes: {t: 0.007..0.013, lid: 0.004..0.006, d: w*(0.62..0.7)}
  upright:
    weight: 2
    sizes: {lean: -3..8}
  thick:
    sizes: {t: 0.028..0.042, lid: 0.011..0.016, d: w*(0.74..0.84), lean: 0..25}
    parts: [{tube: [[-0.38*w, 0, t], [0.38*w, 0, t]], radius: 0.012}]
  wide open:
    sizes: {lean: 30..50}
  half shut:
    sizes: {lean: -35..-5}
  shut:
    sizes: {lean: -89}
