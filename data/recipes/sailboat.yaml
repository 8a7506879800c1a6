name: sailboat
aliases: [sailing boat]
parent: boat
keywords: [vessel, sail, sloop, catamaran, mast, watercraft]
description: A slim hull under a tall mast with triangular sails.
sizes: {l: 7..12, w: l*(0.27..0.34), h: 0.11*l, mast: l*(1.05..1.35), trim: -30..30}
define:
  hull:
    - {extrude: [[0, -l/2], [0.35*w, -0.27*l], [w/2, 0.1*l], [0.38*w, l/2], [-0.38*w, l/2], [-w/2, 0.1*l], [-0.35*w, -0.27*l]], depth: [0, h], taper: [0.4, 0.75], turn: [0, 180, 0]}
  keel:
    - {box: [0.15, 0.17*l, [-2.3*h, -0.9*h]], taper: [1, 1.5]}
    - {box: [0.5*w, 0.35*l, [0, 0.45*h]], taper: 0.8}
  mainsail:
    - {cylinder: [0.14, 0.14, [0, mast]]}
    - {extrude: [[0, 0.1*mast], [0.48*l, 0.1*mast], [0.28*l, 0.58*mast], [0, 0.98*mast]], plane: yz, depth: 0.02, turn: [0, 0, trim]}
  jib:
    - {extrude: [[-0.49*l, 0.05], [-0.1*l, 0.08*mast], [-0.1*l, 0.88*mast]], plane: yz, depth: 0.02}
variants:
  sloop: {weight: 3, parts: [{use: hull}, {use: keel}, {use: mainsail, at: [0, -0.1*l, 0]}, {use: jib}]}
  dinghy: {weight: 2, sizes: {l: 3.5..5, w: 0.37*l}, parts: [{use: hull}, {use: mainsail, scale: [0.6, 1.3, 1], at: [0, -0.24*l, 0]}]}
  ketch:
    sizes: {mast: l*(0.85..1)}
    parts: [{use: hull}, {use: keel}, {use: mainsail, scale: [1, 0.8, 1], at: [0, -0.1*l, 0]}, {use: mainsail, scale: 0.62, at: [0, 0.32*l, 0]}, {use: jib}]
  catamaran:
    parts:
      - {use: hull, scale: [0.35, 1, 1], at: [0.22*l, 0, 0], mirror: x}
      - {box: [0.44*l, 0.55*l, 0.15], at: [0, 0.1*l, 0]}
      - {use: mainsail, at: [0, -0.1*l, 0]}
      - {use: jib}
  moored:
    parts:
      - {use: hull}
      - {use: keel}
      - {tube: [[0, -0.1*l, 0], [0, -0.1*l, mast], [0, -0.49*l, 0]], radius: [0.09, 0.07, 0.03]}
      - {tube: [[0, -0.1*l, 0.12*mast], [0, 0.35*l, 0.12*mast]], radius: 0.16}
