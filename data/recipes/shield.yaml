name: shield
keywords: [weapon, armour, medieval, knight, buckler, heraldry]
description: A broad plate, round, pointed or oblong, with a grip behind and often a boss.
sizes: {w: 0.5..0.65, h: w*(1.15..1.4), t: 0.015..0.035, bend: 5..14}
define:
  boss: [{ellipsoid: [0.16, 0.13, 0.16], at: [0, -0.02, 0]}]
  half: [{extrude: [[0, h/2 + peak], [0.25*w, h/2 + 0.3*peak], [w/2, h/2], [w/2, 0.05*h], [0.4*w, -0.2*h], [0.22*w, -0.39*h], [0, -h/2]], plane: xz, depth: t, turn: [0, 0, bend], mirror: x}]
parts: [{tube: [[-0.08, 0, 0], [-0.06, 0.07, 0], [0.06, 0.07, 0], [0.08, 0, 0]], radius: 0.012}]
variants:
  heater: {weight: 2, parts: [{use: half, sizes: {peak: 0..0.08}}]}
  round: {weight: 2, sizes: {w: 0.6..0.9}, parts: [{cylinder: [w, w, t], turn: [90, 0, 0]}, {ring: w/2, radius: 0.7*t, turn: [90, 0, 0]}, {use: boss}]}
  domed: {sizes: {w: 0.35..0.9}, parts: [{revolve: [[w/2, -0.1*w], [0.3*w, -0.025*w], [0, 0.01]], wall: 0.012, smooth: true, turn: [90, 0, 0]}]}
  kite: {sizes: {h: 1..1.2}, parts: [{extrude: [[0, 0.4*h], [0.3*w, 0.36*h], [w/2, 0.2*h], [0.42*w, -0.08*h], [0.22*w, -0.38*h], [0, -0.6*h]], plane: xz, depth: t, turn: [0, 0, bend], mirror: x}]}
  tower: {sizes: {h: 0.95..1.2}, parts: [{extrude: [[-w/2, 0.13], [-0.28*w, 0.035], [0, 0], [0.28*w, 0.035], [w/2, 0.13], [w/2, 0.13 + t], [0.28*w, 0.035 + t], [0, t], [-0.28*w, 0.035 + t], [-w/2, 0.13 + t]], depth: h}, {use: boss}]}
