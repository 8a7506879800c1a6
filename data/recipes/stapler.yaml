name: stapler
keywords: [stationery, office, desk, staples, paper]
description: A long arm hinged at the back of a flat base, with an open jaw in front.
sizes: {l: 0.14..0.18, w: 0.03..0.042, gape: 5..11, arm: 0.018..0.026}
parts:
  - {box: [1.12*w, [-l, 0], [0, 0.011]], corner: 0.01, round: 0.003}
  - {box: [0.85*w, [-0.25*l, 0], [0, 0.032]], round: 0.004}
  - turn: [-gape, 0, 0]
    at: [0, 0, 0.015]
    parts: [{box: [0.5*w, [-0.93*l, 0], [0, 0.014]]}, {box: [w, [-0.97*l, 0], [0.011, 0.011 + arm]], round: 0.007, taper: [0.85, 0.97]}]
variants:
  desk: {weight: 2}
  domed: {parts: [{ellipsoid: [w, l, 0.045], turn: [-gape, 0, 0], at: [0, -0.5*l, 0.052]}]}
  mini: {sizes: {l: 0.06..0.1, w: 0.022..0.027, arm: 0.015}}
  heavy duty: {sizes: {l: 0.24..0.28, w: 0.06}, parts: [{box: [0.045, [-l, 0], 0.02], round: 0.007, turn: [-28, 0, 0], at: [0, -0.04, 0.04]}]}
