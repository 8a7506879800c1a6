name: fishing rod
aliases: [fishing pole]
keywords: [sport, fishing, angling, reel, tackle]
description: A long, thin, tapering rod with a grip, a reel and line guides.
sizes: {l: 1.6..2.6, bow: 0}
parts:
  - {tube: [[0, 0, 0], [0, 0, 0.55*l], [0, -0.3*bow, 0.82*l], [0, -bow, l]], radius: [0.009, 0.003], smooth: true}
  - {cylinder: [0.028, 0.028, [0, 0.42]]}
  - {tube: [[0, 0, 0.28], [0, -0.07, 0.28], [0.07, -0.07, 0.28], [0.07, -0.11, 0.25]], radius: 0.006}
  - {ring: 0.016, radius: 0.002, at: [0, -0.02, 0.35*l], step: [0, 0, 0.14*l], repeat: 3}
variants:
  spinning: {parts: [{cylinder: [0.06, 0.06, 0.1], at: [0, -0.08, 0.3]}]}
  fly: {parts: [{cylinder: [0.09, 0.09, 0.035], turn: [0, 90, 0], at: [0, -0.055, 0.26]}]}
  with line: {sizes: {bow: 0.2..0.45, l: 1.4..1.9}, parts: [{cylinder: [0.08, 0.08, 0.05], turn: [0, 90, 0], at: [0, -0.055, 0.28]}, {tube: [[0, -bow, l], [0, -bow, 0.6*l]], radius: 0.002}, {ellipsoid: [0.04, 0.04, 0.05], at: [0, -bow, 0.6*l]}]}
