name: domino
keywords: [toy, game, tile, pips, dominoes]
description: A small tile twice as long as it is wide, with a line across the middle.
sizes: {w: 0.021..0.028, t: w*(0.28..0.42)}
define:
  tile:
    - {box: [w, 2*w, t], round: 0.0012}
    - {box: [0.85*w, 0.0014, 0.002], at: [0, 0, t/2], cut: true}
    - {ellipsoid: [0.18*w, 0.18*w, 0.12*w], at: [-0.25*w, 0.25*w, t/2], to: [0.25*w, 0.75*w, t/2], repeat: 1|2|3, mirror: y, vary: true, cut: true}
variants:
  lying: {weight: 2, parts: [{use: tile}]}
  standing: {weight: 2, parts: [{use: tile, turn: [90, 0, 0]}]}
  row: {parts: [{box: [w, t, 2*w], step: [0, 1.1*w, 0], repeat: 4..7}]}
