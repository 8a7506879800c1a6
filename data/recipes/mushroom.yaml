name: mushroom
aliases: [toadstool]
keywords: [fungus, food, vegetable, forest, champignon, chanterelle]
description: A domed, flat or funnel-shaped cap on a stout stalk.
sizes: {r: 0.025..0.06, h: r*(1.2..2.2), dome: r*(0.5..0.84), stalk: r*(0.16..0.3)}
define:
  capped:
    - {tube: [[0, 0, 0], [0, 0, -h]], radius: [0.85*stalk, stalk, 1.3*stalk], bend: 15}
    - {revolve: [[0, 0], [0.6*r, 0], [r, -0.1*r], [0.85*r, 0.45*dome], [0.45*r, 0.88*dome], [0, dome]], smooth: true, turn: [-8..8, 0, 0]}
variants:
  domed: {weight: 3, parts: [{use: capped}]}
  button: {weight: 2, sizes: {r: 0.018..0.03, h: r*(0.7..1.1), stalk: r*(0.34..0.48), dome: r*(0.8..1)}, parts: [{use: capped}]}
  parasol:
    sizes: {r: 0.05..0.1, h: r*(2..2.8), stalk: 0.1*r, dome: r*(0.24..0.4)}
    parts: [{use: capped}, {cylinder: [0.4*r, 0.4*r, 0.12*r], taper: 0.5, at: [0, 0, -0.4*r]}]
  funnel:
    parts: [{revolve: [[stalk, 0], [1.1*stalk, 0.5*h], [0.55*r, 0.85*h], [r, h], [0.6*r, h + 0.06*r], [0, 0.88*h]], smooth: true}]
  cluster:
    sizes: {r: 0.015..0.03, stalk: 0.19*r, dome: r*(0.5..0.8), h: r*(3.3..4.6)}
    parts: [{parts: [{use: capped, at: [0, 0, h]}], scale: 0.6..1.1, turn: [0, 15..35, 0], at: [0.2*r, 0, 0], around: 3|4, vary: true}]
  conical:
    parts:
      - {tube: [[0, 0, 0], [0, 0, -1.6*h]], radius: 0.6*stalk, bend: 15}
      - {revolve: [[0.8*r, -0.3*r], [0.55*r, 0.4*r], [0.25*r, 0.85*r], [0, r]], smooth: true}
