name: grenade
aliases: [hand grenade]
keywords: [weapon, explosive, military, frag, smoke grenade]
description: A fist-sized egg or can with a fuse, a side lever and a ring.
sizes: {r: 0.028..0.033, h: 0.08..0.09}
define:
  fuse:
    - {box: [0.02, 0.018, [0.9*h, h + 0.024]]}
    - {tube: [[0, 0, h + 0.024], [0.018, 0, h + 0.018], [r + 0.004, 0, 0.7*h], [r + 0.005, 0, 0.25*h]], radius: 0.002, flatten: [1, 3, 1], smooth: true}
    - {ring: 0.013, radius: 0.0013, turn: [90, 0, 0], at: [-0.012, -0.012, h + 0.004]}
variants:
  segmented: {parts: [{ellipsoid: [1.85*r, 1.85*r, [0, h]], square: 0.1}, {parts: [{box: [0.01, 0.016, 0.014], at: [r*(0.62 + 0.26*sin(180*f)), 0, h*(0.2 + 0.6*f)], repeat: 4}], around: 8}, {use: fuse}]}
  round: {sizes: {h: 2.1*r}, parts: [{ellipsoid: [2*r, 2*r, [0, h]]}, {use: fuse}]}
  canister: {sizes: {h: 0.1..0.125}, parts: [{cylinder: [2*r, 2*r, [0, h]]}, {use: fuse}]}
  stick: {parts: [{revolve: [[0.017, 0], [0.013, 0.05], [0.015, 0.25], [r, 0.255], [r, 0.35]]}]}
