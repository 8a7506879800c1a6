name: recliner
aliases: [reclining chair]
parent: armchair
keywords: [furniture, seat, living room, footrest, padded, massage chair]
description: A thickly padded armchair with a tall back that tips and a footrest that lifts.
sizes: {w: 0.5..0.6, d: 0.6..0.7, seat: 0.46, back: 0.58..0.7, arm: 0.14..0.24, lean: 12..22, low: 0.03}
define:
  footrest:
    - {box: [w, [-0.48, 0], 0.1], round: 0.04, turn: [5..35, 0, 0], at: [0, -d/2 + 0.03, seat - 0.07]}
parts:
  - {box: [w, d, [low, seat]], round: 0.06}
  - {box: [arm, d + 0.08, [low, seat + 0.18]], round: 0.4*arm, at: [w/2 + arm/2, 0.03, 0], mirror: x}
  - {turn: [-lean, 0, 0], at: [0, d/2, seat - 0.04], parts: [{box: [w + arm/2, 0.18, [-0.15, back]], round: 0.07}, {ellipsoid: [w + 0.05, 0.22, 0.28], square: 0.5, at: [0, -0.06, back - 0.11]}]}
variants:
  upright:
    weight: 3
  feet up:
    weight: 2
    sizes: {lean: 22..35}
    parts:
      - {use: footrest}
  laid back:
    sizes: {lean: 45..60}
    parts:
      - {use: footrest}
  swivel:
    sizes: {arm: 0.09, low: 0.3}
    parts:
      - {revolve: [[0.33, 0], [0.32, 0.03], [0.05, 0.06], [0.04, low]]}
