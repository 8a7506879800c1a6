name: brush
keywords: [bristles, cleaning, scrubbing, wire brush, hand brush, grooming]
description: A block or tuft of bristles on a handle or a wooden back.
sizes: {l: 0.14..0.2, w: 0.05..0.07, hair: 0.025..0.04}
variants:
  scrubbing: {weight: 2, parts: [{box: [l, w, [0, 0.02]], corner: 0.45*w}, {box: [l, 1.05*w, [-hair, 0]], corner: 0.4*w, taper: 0.88}, {tube: [[0.3*l, 0, 0.01], [0.2*l, 0, 0.055], [-0.4*l, 0, 0.055]], radius: 0.011, chance: 0.4}]}
  hand: {weight: 2, parts: [{box: [l, 0.04, [0, 0.018]], corner: 0.018}, {box: [1.1*l, w, [-1.8*hair, 0]], taper: [0.85, 0.5]}, {tube: [[0.4*l, 0, 0.009], [0.5*l + 0.13, 0, 0.02]], radius: 0.011, ends: round}]}
  paint: {parts: [{box: [w, 0.014, [-0.08, 0]]}, {box: [w, 0.014, [0, 0.03]], taper: [0.25, 1]}, {tube: [[0, 0, 0.02], [0, 0, 0.8*l]], radius: [0.007, 0.012, 0.006], flatten: [1, 0.6, 1], ends: round}]}
  paddle: {parts: [{cylinder: [0.12, 1.1*w, [0, 0.014]], square: 0.2}, {cylinder: [0.1, 0.95*w, [-0.02, 0]]}, {tube: [[0.04, 0, 0.007], [0.17, 0, 0.007]], radius: [0.009, 0.013], ends: round}]}
  round: {parts: [{cylinder: [w, w, [-0.1, 0]]}, {tube: [[0, 0, 0], [0, 0, 1.5*l]], radius: [0.005, 0.005, 0.011], ends: round}]}
  artist: {parts: [{tube: [[0, 0, -0.03], [0, 0, l]], radius: [0.001, 0.007, 0.004, 0.005, 0.006, 0.005, 0.004, 0.003]}]}
  wire: {parts: [{tube: [[0, 0, 0], [0.14, 0, 0], [0.28, 0, 0.03]], radius: 0.011, square: 0.8, smooth: true}, {box: [[0.005, 0.13], 0.02, [-0.035, 0]]}]}
  shaving: {parts: [{revolve: [[0.018, 0], [0.012, 0.025], [0.017, 0.04], [0.013, 0.05], [0.027, 0.085], [0.018, 0.1], [0, 0.105]]}]}
