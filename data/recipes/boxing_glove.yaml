name: boxing glove
parent: glove
keywords: [sport, boxing, gym, fist, padded]
description: A fat, rounded fist with a thumb alongside and a thick cuff.
sizes: {w: 0.125..0.15, l: 0.19..0.22, cuff: 0.08..0.12}
define:
  glove:
    - {ellipsoid: [w, 0.115, [0, l]], square: 0.25, taper: 1.1}
    - {ellipsoid: [0.95*w, 0.12, 0.1], square: 0.2, at: [0, -0.028, l - 0.055]}
    - {tube: [[0.3*w, -0.015, 0.04], [0.48*w, -0.04, 0.09], [0.38*w, -0.06, 0.135]], radius: 0.027, smooth: true, ends: round}
    - {cylinder: [0.105, 0.09, [-cuff, 0.04]], wall: 0.014}
variants:
  upright: {parts: [{use: glove}]}
  lying: {parts: [{use: glove, turn: [90, 0, 0]}]}
  pair: {parts: [{use: glove, at: [-0.72*w, 0, 0], mirror: x}]}
