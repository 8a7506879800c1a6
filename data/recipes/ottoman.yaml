name: ottoman
aliases: [pouf, pouffe, hassock]
parent: seat
keywords: [furniture, living room, padded, footrest, upholstered, tuffet]
description: A low, padded block or drum with no back or arms.
sizes: {w: 0.5..0.95, d: 0.45..0.65, h: 0.36..0.46, foot: 0.03..0.07}
define:
  feet:
    - {cylinder: [0.035, 0.035, [0, foot + 0.02]], taper: 1.5, at: [w/2 - 0.06, d/2 - 0.06, 0], mirror: xy}
variants:
  block:
    weight: 3
    parts:
      - {box: [w, d, [foot, h - 0.1]], round: 0.02}
      - {box: [w + 0.01, d + 0.01, [h - 0.12, h]], round: 0.045}
      - {use: feet}
  drum:
    weight: 2
    sizes: {w: 0.4..0.9}
    parts:
      - {revolve: [[0.47*w, 0], [w/2, 0.03], [w/2, h - 0.05], [0.45*w, h - 0.01], [0, h]]}
  cube:
    weight: 2
    sizes: {w: 0.38..0.5}
    parts:
      - {box: [w, w, [0, h]], round: 0.015..0.05}
  on legs:
    weight: 2
    sizes: {foot: 0.14..0.26}
    parts:
      - {box: [w, d, [foot, h]], round: 0.045}
      - {use: feet}
  knitted:
    sizes: {w: 0.48..0.65}
    parts:
      - {ellipsoid: [w, w, [0, 0.85*h]], square: 0.1}
      - {ring: 0.38*w, radius: 0.13*w, scale: [1, 1, 2.2], at: [0, 0, 0.42*h]}
  storage bench:
    sizes: {w: 1..1.35, d: 0.4..0.48}
    parts:
      - {box: [w, d, [foot, h]], round: 0.025}
      - {use: feet}
