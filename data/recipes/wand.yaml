name: wand
aliases: [magic wand]
keywords: [fantasy, magic, wizard, fairy, stick]
description: A short, slim, tapering rod with a shaped handle or a star on its tip.
sizes: {l: 0.28..0.38, r: 0.007..0.01}
variants:
  turned: {parts: [{revolve: [[0.5*r, 0], [1.3*r, 0.03*l], [0.8*r, 0.07*l], [1.1*r, 0.18*l], [0.8*r, 0.28*l], [1.4*r, 0.3*l], [0.7*r, 0.33*l], [0.3*r, l]]}]}
  star: {parts: [{cylinder: [r, r, [0, l]]}, {at: [0, 0, l], parts: [{extrude: [[-0.018, 0.012], [0, 0.052], [0.018, 0.012], [0, -0.005]], plane: xz, depth: 0.012, around: 5, axis: y}]}]}
  twig: {parts: [{tube: [[0, 0, 0], [0, 0, l]], radius: [r, 1.2*r, 0.7*r, 0.6*r, 0.3*r], bend: 14, ends: round}]}
  orb: {parts: [{cylinder: [1.2*r, 1.2*r, [0, l]], taper: 1.5}, {ellipsoid: [0.04, 0.04, 0.04], at: [0, 0, l]}]}
