name: spear
keywords: [weapon, polearm, lance, javelin, pike, halberd]
description: A long, straight pole with a pointed blade on top.
sizes: {l: 1.6..2.2, r: 0.014..0.02, head: 0.22..0.4, w: 0.03..0.055}
define:
  leaf: [{revolve: [[r, 0], [w, 0.3*head], [0.6*w, 0.65*head], [0, head]], scale: [1, 0.25, 1], at: [0, 0, l]}]
parts: [{cylinder: [2*r, 2*r, [0, l]]}, {cylinder: [2.6*r, 2.6*r, [l - 0.1, l + 0.02]], taper: 0.7}]
variants:
  leaf blade: {weight: 2, parts: [{use: leaf}]}
  barbed: {parts: [{extrude: [[0, 0], [1.3*w, -0.04], [0, head], [-1.3*w, -0.04]], plane: xz, depth: 0.012, at: [0, 0, l]}]}
  winged: {parts: [{use: leaf}, {ellipsoid: [0.2, 0.02, 0.035], at: [0, 0, l - 0.02]}]}
  javelin: {sizes: {r: 0.011, w: 0.016}, parts: [{use: leaf}]}
  halberd: {parts: [{use: leaf, sizes: {w: 0.022}}, {extrude: [[-0.14, -0.08], [0, -0.04], [0.08, -0.04], [0.16, 0.05], [0.19, -0.09], [0.16, -0.23], [0.08, -0.14], [0, -0.13]], plane: xz, depth: 0.01, at: [0, 0, l]}]}
