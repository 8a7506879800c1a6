name: tie
aliases: [necktie]
keywords: [clothing, formal, suit, neckwear, accessory]
description: A long, flat blade that widens to a point, hanging from a knot.
sizes: {w: 0.07..0.095, l: 0.44..0.54}
define:
  loop: [{ring: 0.062, radius: 0.002, scale: [1, 1.1, 5], turn: [22, 0, 0], at: [0, 0.062, 0.055]}]
parts:
  - {extrude: [[-0.012, 0], [0.012, 0], [0.36*w, -0.2*l], [w/2, 0.5*w - l], [0, -l], [-w/2, 0.5*w - l], [-0.36*w, -0.2*l]], plane: xz, depth: 0.006}
  - {box: [0.024, 0.02, [-0.005, 0.042]], round: 0.007, taper: [2, 1.2]}
variants:
  with neck loop: {weight: 2, parts: [{use: loop}]}
  blade only: {}
  skinny: {sizes: {w: 0.04..0.055}, parts: [{use: loop, chance: 0.5}]}
  loosened: {parts: [{use: loop}, {box: [0.032, 0.004, [-0.75*l, 0]], turn: [3, 9, 0], at: [0, 0.008, 0]}]}
