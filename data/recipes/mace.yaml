name: mace
keywords: [weapon, medieval, morning star, flail, bludgeon]
description: A short shaft with a heavy spiked or flanged head.
sizes: {l: 0.5..0.7, r: 0.045..0.07, spike: 0.03..0.06}
define:
  spiked:
    - {ellipsoid: [2*r, 2*r, 2*r]}
    - {parts: [{cylinder: [0.55*r, 0.55*r, [0.8*r, r + spike]], taper: 0, turn: [0, 45 + 45*i, 0], repeat: 3}], around: 6}
    - {cylinder: [0.55*r, 0.55*r, [0.8*r, r + spike]], taper: 0}
parts: [{revolve: [[0.012, 0], [0.024, 0.015], [0.017, 0.035], [0.018, 0.17], [0.024, 0.175], [0.014, 0.185], [0.014, l]]}]
variants:
  spiked: {weight: 2, parts: [{use: spiked, at: [0, 0, l]}]}
  flanged: {weight: 2, parts: [{extrude: [[0, -0.11], [0.5*r, -0.07], [1.1*r, 0], [0.6*r, 0.04], [0, 0.07]], plane: xz, depth: 0.007, at: [0, 0, l], around: 6|8}]}
  flail: {sizes: {l: 0.42..0.5}, parts: [{tube: [[0, 0, l], [0.06, 0, l + 0.06], [0.15, 0, l], [0.18, 0, l - 0.15]], radius: 0.008, smooth: true}, {use: spiked, at: [0.18, 0, l - 0.18]}]}
  knobbed: {parts: [{ellipsoid: [1.7*r, 1.7*r, 2.3*r], square: 0..0.5, at: [0, 0, l]}]}
