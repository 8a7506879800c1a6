name: sledgehammer
parent: hammer
keywords: [tool, demolition, heavy, striking, club hammer, maul]
description: A long handle with a heavy, two-faced block of steel.
sizes: {l: 0.7..0.9, d: 0.055..0.085, w: d*(2.2..2.8)}
parts: [{tube: [[0, 0, -l], [0, 0, 0.55*d]], radius: [0.02, 0.017, 0.016], flatten: [1, 0.78, 1]}]
variants:
  octagonal: {weight: 2, parts: [{cylinder: [d, d, w], square: 0.45, turn: [0, 90, 0]}]}
  block: {parts: [{box: [w, d, d], round: 0.006}]}
  club: {sizes: {l: 0.26..0.4, d: 0.042..0.052}, parts: [{box: [w, d, d], round: 0.008}]}
  peen: {parts: [{box: [[-0.1*w, w/2], d, d]}, {box: [d, d, [0.1*w, 0.6*w]], taper: [0.2, 1], turn: [0, -90, 0]}]}
