name: pill
keywords: [medicine, tablet, drug, pharmacy, vitamin, capsule]
description: A small round or oblong dose of medicine.
sizes: {r: 0.004..0.007}
variants:
  round: {weight: 2, parts: [{revolve: [[0, -0.45*r], [0.6*r, -0.38*r], [r, -0.2*r], [r, 0.2*r], [0.6*r, 0.38*r], [0, 0.45*r]]}]}
  capsule: {weight: 2, parts: [{tube: [[-r, 0, 0], [r, 0, 0]], radius: 0.6*r, ends: round}]}
  scored: {parts: [{cylinder: [2*r, 2*r, 0.65*r]}, {box: [3*r, 0.2*r, 0.2*r], turn: [45, 0, 0], at: [0, 0, 0.33*r], cut: true}]}
  oval: {parts: [{ellipsoid: [3*r, 1.5*r, r], square: 0.2}]}
