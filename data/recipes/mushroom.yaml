name: mushroom
aliases: [toadstool]
description: A domed, flat or funnel-shaped cap on a stout stalk.
sizes: {r: 0.5, h: 0.6..1.1, dome: 0.25..0.42, stalk: 0.08..0.15}
define:
  capped:
    - {tube: [[0, 0, 0], [0, 0, -h]], radius: [0.85*stalk, stalk, 1.3*stalk], bend: 15}
    - {revolve: [[0, 0], [0.6*r, 0], [r, -0.05], [0.85*r, 0.45*dome], [0.45*r, 0.88*dome], [0, dome]], smooth: true, turn: [-8..8, 0, 0]}
variants:
  domed: {weight: 3, parts: [{use: capped}]}
  button: {weight: 2, sizes: {h: 0.35..0.55, stalk: 0.17..0.24, dome: 0.4..0.5}, parts: [{use: capped}]}
  parasol:
    sizes: {h: 1..1.4, stalk: 0.05, dome: 0.12..0.2}
    parts: [{use: capped}, {cylinder: [0.2, 0.2, 0.06], taper: 0.5, at: [0, 0, -0.2]}]
  funnel:
    parts: [{revolve: [[stalk, 0], [1.1*stalk, 0.5*h], [0.55*r, 0.85*h], [r, h], [0.6*r, h + 0.03], [0, 0.88*h]], smooth: true}]
  cluster:
    sizes: {r: 0.24, stalk: 0.045, dome: 0.12..0.2, h: 0.8..1.1}
    parts: [{parts: [{use: capped, at: [0, 0, h]}], scale: 0.6..1.1, turn: [0, 15..35, 0], at: [0.05, 0, 0], around: 3|4, vary: true}]
