name: sack
aliases: [gunny sack]
parent: bag
keywords: [burlap, hessian, grain, flour, potatoes, sandbag, cement]
description: A big, coarse bag, bulging with its load, tied, sewn shut or rolled open.
sizes: {w: 0.35..0.55, h: w*(1.3..1.8), d: w*(0.35..0.5)}
define:
  sewn:
    - {ellipsoid: [w, d, h], square: 0.6}
    - {box: [0.95*w, 0.6*d, [0.36*h, 0.55*h]], taper: [1.05, 0.03], mirror: z}
variants:
  tied:
    weight: 3
    parts: [{revolve: [[0.38*w, 0], [w/2, 0.18*h], [0.47*w, 0.5*h], [0.3*w, 0.74*h], [0.08*w, 0.86*h], [0.2*w, h]], smooth: true, scale: [1, 0.7..1, 1]}]
  lying: {weight: 3, parts: [{use: sewn, turn: [90, 0, 90]}]}
  open:
    weight: 2
    sizes: {h: w*(0.9..1.3)}
    parts:
      - {revolve: [[0.42*w, 0], [0.52*w, 0.25*h], [0.5*w, 0.6*h], [0.44*w, 0.92*h], [0.3*w, 0.92*h], [0, h]], smooth: true}
      - {ring: 0.46*w, radius: 0.06*w, at: [0, 0, 0.93*h]}
  standing:
    parts: [{revolve: [[0.42*w, 0], [w/2, 0.15*h], [w/2, 0.7*h]], square: 0.4, scale: [1, 0.6, 1]}, {cylinder: [w, 0.6*w, [0.7*h, h]], square: 0.4, taper: [1, 0.04]}]
