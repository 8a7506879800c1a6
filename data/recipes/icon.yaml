name: icon
keywords: [symbol, logo, emblem, badge, emoji, tile, app icon]
description: A thick upright tile or disc with a simple raised sign on its face.
sizes: {s: 0.05..0.3, t: 0.1..0.22}
define:
  sign:
    - at: [0, 0, t/2]
      one_of:
        - {extrude: [[-0.18, -0.25], [0.27, 0], [-0.18, 0.25]], depth: 0.12}
        - {ring: 0.24, radius: 0.055}
        - {box: [0.55, 0.14, 0.12], around: 2, arc: 90}
        - {tube: [[-0.25, 0, 0], [-0.07, -0.18, 0], [0.26, 0.2, 0]], radius: 0.06}
variants:
  tile: {weight: 2, parts: [{scale: s, turn: [90, 0, 0], parts: [{box: [1, 1, t], corner: 0.15..0.28}, {use: sign}]}]}
  disc: {weight: 2, parts: [{scale: s, turn: [90, 0, 0], parts: [{cylinder: [1, 1, t]}, {use: sign}]}]}
  hexagon: {parts: [{scale: s, turn: [90, 0, 0], parts: [{extrude: [[0, 0.55], [0.48, 0.27], [0.48, -0.27], [0, -0.55], [-0.48, -0.27], [-0.48, 0.27]], depth: t}, {use: sign}]}]}
  cushion: {parts: [{scale: s, turn: [90, 0, 0], parts: [{box: [1, 1, 0.3], round: 0.14}, {use: sign, sizes: {t: 0.3}}]}]}
