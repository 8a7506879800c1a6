name: bag
keywords: [luggage, carrier, tote, holdall, satchel, shopping, pouch]
description: A soft, bulging holder with straps or handles, such as a backpack, tote or holdall.
sizes:
  w: 0.28..0.4
  d: 0.15..0.26
  h: 0.38..0.52
define:
  handles:
    - {tube: [[-0.22*w, 0, -0.03], [-0.15*w, 0, 0.75*loop], [0, 0, loop], [0.15*w, 0, 0.75*loop], [0.22*w, 0, -0.03]], radius: 0.007, smooth: true, turn: [-40..15, 0, 0], at: [0, 0.25*d, h], mirror: y, vary: true}
variants:
  backpack:
    weight: 3
    parts:
      - turn: [0|-15|-30|-85, 0, 0]
        parts:
          - {ellipsoid: [w, d, [0, h]], square: 0.35..0.65, taper: [0.8, 0.55..0.85]}
          - {ellipsoid: [0.72*w, 0.14, [0.06*h, h*(0.5..0.7)]], square: 0.5, at: [0, -0.4*d, 0]}
          - {tube: [[0.12*w, 0.25*d, 0.88*h], [0.22*w, d/2 + 0.05, 0.6*h], [0.34*w, 0.35*d, 0.12*h]], radius: 0.028, flatten: [1, 0.3, 1], smooth: true, mirror: x}
          - {ring: 0.04, radius: 0.006, turn: [90, 0, 0], at: [0, 0.02, h]}
  tote:
    weight: 2
    sizes: {w: 0.3..0.48, d: 0.1..0.2, h: 0.28..0.42, loop: 0.08..0.22}
    parts:
      - one_of:
          - {box: [w, d, [0, h]], taper: [1..1.15, 0.6..1], corner: 0.04, without: [top]}
          - {box: [w, d, [0, h]], taper: [0.85..1.1, 0.5], round: 0.05}
      - {use: handles}
  holdall:
    weight: 2
    sizes: {w: 0.45..0.7, d: 0.24..0.34, h: 0.2..0.32, loop: 0.06..0.15}
    parts: [{ellipsoid: [w, d, [0, h + 0.02]], square: 0.5..0.75, taper: [0.95, 0.8]}, {use: handles}]
  satchel:
    sizes: {w: 0.28..0.44, d: 0.08..0.15, h: 0.22..0.32, loop: 0.05..0.12}
    parts:
      - {box: [w, d, [0, h]], round: 0.03, taper: [0.95, 0.7]}
      - one_of:
          - {use: handles}
          - {tube: [[-w/2, 0, 0.8*h], [-0.35*w, 0, 1.6*h], [0, 0, 2*h], [0.35*w, 0, 1.6*h], [w/2, 0, 0.8*h]], radius: 0.008, smooth: true}
  sack:
    sizes: {w: 0.3..0.55, h: w*(0.8..1.3)}
    parts:
      - {revolve: [[0.35*w, 0], [w/2, 0.25*h], [0.42*w, 0.65*h], [0.08*w, 0.92*h], [0.16*w, 1.05*h]], smooth: true, scale: [1, 0.6..1, 1]}
      - {ellipsoid: [0.45*w, 0.45*w, 0.5*h], at: [w*(0.15..0.28), 0, h*(0.25..0.5)], around: 4, vary: true}
  paper:
    sizes: {w: 0.18..0.34, d: w*(0.4..0.6), h: w*(1.1..1.5), loop: 0.09}
    parts: [{box: [w, d, [0, h]], without: [top]}, {use: handles, sizes: {d: 2*d}, chance: 0.6}]
  packet:
    weight: 2
    sizes: {w: 0.14..0.28, d: w*(0.25..0.4), h: w*(1.2..1.5)}
    parts: [{extrude: [[0, 0], [0.4*d, 0.15*h], [d/2, h/2], [0.3*d, 0.85*h], [0, h], [-0.3*d, 0.85*h], [-d/2, h/2], [-0.4*d, 0.15*h]], plane: yz, depth: w}]
