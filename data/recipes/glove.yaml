name: glove
keywords: [clothing, hand, winter, work glove, mitten, gauntlet]
description: A hand-shaped cover with a thumb, four fingers and an open cuff.
sizes: {w: 0.09..0.11, t: 0.03..0.042, cuff: 0.05..0.08, flare: 1..1.1, r: 0.0115..0.013, spread: 5..14, fingers: 1}
define:
  glove:
    - {box: [w, t, [0, 0.11]], round: 0.45*t}
    - {cylinder: [0.85*w, 1.25*t, [0, cuff + 0.015]], taper: flare, wall: 0.003, turn: [180, 0, 0], at: [0, 0, 0.015]}
    - {tube: [[0.3*w, 0, 0.025], [0.68*w, -0.008, 0.06], [0.85*w, -0.012, 0.1]], radius: [1.5*r, 1.05*r], ends: round, smooth: true}
    - {tube: [[0, 0, 0], [0, -0.008, 0.065 + 0.028*sin(150*f)]], radius: [r, 0.9*r], ends: round, turn: [0, spread*(2*f - 1), 0], at: [-0.37*w, 0, 0.1], to: [0.37*w, 0, 0.1], repeat: 4, when: fingers}
    - {ellipsoid: [1.08*w, 1.1*t, [0.03, 0.2]], square: 0.3, when: 1 - fingers}
variants:
  fitted: {weight: 2, parts: [{use: glove}]}
  gauntlet: {sizes: {cuff: 0.11..0.17, flare: 1.35..1.6}, parts: [{use: glove}]}
  lying flat: {sizes: {t: 0.022}, parts: [{use: glove, turn: [90, 0, 0]}]}
  mitten: {sizes: {fingers: 0}, parts: [{use: glove}]}
  pair: {parts: [{use: glove, at: [-1.05*w, 0, 0], mirror: x}]}
