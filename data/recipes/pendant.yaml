name: pendant
keywords: [jewellery, jewelry, charm, locket, medallion, necklace, amulet, talisman]
description: A small flat ornament with a loop at the top.
sizes: {r: 0.012..0.025}
parts: [{ring: 0.2*r, radius: 0.06*r, turn: [90, 0, 0|90], at: [0, 0, 1.15*r]}]
variants:
  medallion: {parts: [{cylinder: [2*r, 2*r, 0.15*r], turn: [90, 0, 0]}, {ring: 0.93*r, radius: 0.12*r, turn: [90, 0, 0]}, {ellipsoid: [r, 0.55*r, r]}]}
  teardrop: {parts: [{revolve: [[0, -1.2*r], [0.7*r, -0.6*r], [0.45*r, 0.2*r], [0.06*r, r]], smooth: true, scale: [1, 0.45, 1]}]}
  locket: {parts: [{ellipsoid: [1.5*r, 0.5*r, 2*r]}]}
  crystal: {parts: [{revolve: [[0, -1.3*r], [0.35*r, -0.8*r], [0.3*r, r]], square: 1}]}
