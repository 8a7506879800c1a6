name: club
aliases: [cudgel]
keywords: [weapon, wooden, caveman, baton, truncheon]
description: A heavy stick that thickens towards its head.
sizes: {l: 0.55..0.85, r: 0.045..0.08}
define:
  wood: [{tube: [[0, 0, 0], [0, 0, 0.35*l], [0, 0, 0.7*l], [0, 0, l - r]], radius: [0.02, 0.024, 0.8*r, r], ends: round, smooth: true, bend: 10}]
variants:
  wooden: {weight: 2, parts: [{use: wood}]}
  spiked: {parts: [{revolve: [[0.02, 0], [0.022, 0.3*l], [r, 0.9*l], [0.6*r, l]]}, {parts: [{cylinder: [0.035, 0.035, [0, r + 0.04]], taper: 0, turn: [0, 90, 36*i], at: [0, 0, 0.66*l], step: [0, 0, 0.11*l], repeat: 3}], around: 5}]}
  knob headed: {parts: [{tube: [[0, 0, 0], [0, 0, l]], radius: [0.014, 0.02]}, {ellipsoid: [1.8*r, 1.8*r, 2*r], at: [0, 0, l]}]}
  baton: {sizes: {l: 0.45..0.6}, parts: [{tube: [[0, 0, 0], [0, 0, l]], radius: [0.014, 0.019], ends: round}, {tube: [[0, 0, 0.14], [0.13, 0, 0.14]], radius: 0.015, chance: 0.5}]}
