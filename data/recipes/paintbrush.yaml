name: paintbrush
parent: brush
keywords: [painting, decorating, artist, bristles, tool]
description: A slim handle with a ferrule and a flat or pointed tuft of bristles.
sizes: {w: 0.03..0.075, t: 0.01..0.018, l: 0.13..0.17, hair: 0.045..0.065, slant: 0}
define:
  flat:
    - {extrude: [[-w/2, 0], [w/2, 0], [w/2, 0.015], [0.007, 0.04], [0.013, 0.7*l], [0.006, l], [-0.006, l], [-0.013, 0.7*l], [-0.007, 0.04], [-w/2, 0.015]], plane: xz, depth: 0.011}
    - {box: [w, t, [-0.03, 0]], corner: 0.004}
    - {extrude: [[-w/2, -0.03], [w/2, -0.03], [0.54*w, -0.03 - hair], [-0.54*w, slant - 0.03 - hair]], plane: xz, depth: 0.85*t}
variants:
  flat: {weight: 3, parts: [{use: flat}]}
  artist:
    weight: 2
    sizes: {r: 0.004..0.007, l: 0.17..0.26}
    parts:
      - {tube: [[0, 0, 0], [0, 0, l]], radius: [0.7*r, r, 0.8*r, 0.4*r]}
      - {ellipsoid: [2.2*r, r*(1..2.2), [-0.03, 0.004]], taper: 1.8}
  sash: {sizes: {w: 0.025..0.05, l: 0.19, slant: 0.015}, parts: [{use: flat}]}
  block: {sizes: {w: 0.1..0.14, t: 0.03..0.04}, parts: [{use: flat}]}
  round: {parts: [{revolve: [[0.004, -0.08], [0.018, -0.05], [0.016, 0], [0.007, 0.02], [0.011, 0.08], [0.004, l]]}]}
