name: mask
aliases: [face mask]
keywords: [costume, face, carnival, theatre, masquerade, tribal mask, gas mask]
description: A curved shell shaped to the face, with a nose and eye holes.
sizes: {w: 0.15..0.18, h: 0.21..0.26, d: 0.06..0.09}
define:
  face:
    - {revolve: [[1, 0], [0.88, 0.5], [0.5, 0.88], [0, 1]], smooth: true, wall: 0.05, scale: [w/2, h/2, d], turn: [90, 0, 0]}
    - {ellipsoid: [0.04, 0.3, 0.022], square: 0.3, at: [0.034, -0.05, 0.1*h], mirror: x, cut: true}
    - {ellipsoid: [0.055, 0.3, 0.018], square: 0.3, at: [0, -0.05, -0.26*h], cut: true, chance: 0.6}
    - {cylinder: [0.036, 0.045, [-0.03, 0.03]], taper: 0.2, at: [0, -0.97*d, 0]}
variants:
  full face: {weight: 2, parts: [{use: face}]}
  half: {parts: [{use: face}, {box: [0.3, 0.3, [-0.2, -0.02]], cut: true}, {box: [0.3, 0.3, [0.07, 0.2]], cut: true}]}
  long: {sizes: {h: 0.32..0.48}, parts: [{use: face}]}
  horned: {parts: [{use: face}, {tube: [[0.045, -0.03, 0.33*h], [0.075, -0.04, 0.55*h], [0.06, -0.03, 0.75*h]], radius: [0.02, 0.002], smooth: true, mirror: x}]}
  respirator: {parts: [{use: face}, {cylinder: [0.07, 0.07, [0, 0.06]], turn: [110, 0, 40], at: [0.035, -0.6*d, -0.25*h], mirror: x}]}
