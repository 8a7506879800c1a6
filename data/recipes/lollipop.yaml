name: lollipop
aliases: [lolly]
parent: candy
keywords: [food, sweet, confectionery, stick, sucker]
description: A ball or disc of hard sugar on a thin stick.
sizes: {r: 0.012..0.016, l: 0.07..0.09}
parts: [{cylinder: [0.004, 0.004, [-l, 0]]}]
variants:
  ball: {weight: 3, parts: [{ellipsoid: [2*r, 2*r, 2*r]}, {cylinder: [2.1*r, 2.1*r, 0.005]}]}
  swirl: {weight: 2, sizes: {r: 0.03..0.05, l: r*(3.2..4.2)}, parts: [{ring: r*(0.85 - 0.72*f), radius: 0.15*r, turn: [90, 0, 0], repeat: 4, step: [0, 0, 0]}]}
  flat: {weight: 2, parts: [{cylinder: [2.6*r, 2.6*r, 0.007], turn: [90, 0, 0]}]}
  heart: {parts: [{extrude: [[0, -1.4*r], [1.5*r, 0.4*r], [1.2*r, 1.2*r], [0.5*r, 1.3*r], [0, 0.8*r], [-0.5*r, 1.3*r], [-1.2*r, 1.2*r], [-1.5*r, 0.4*r]], plane: xz, depth: 0.007}]}
