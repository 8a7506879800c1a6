name: yarn
aliases: [ball of yarn, ball of wool]
keywords: [knitting, craft, wool, skein, thread, crochet]
description: Thread wound into a ball or a skein, with a loose end.
sizes: {r: 0.04..0.06, long: 1}
parts:
  - scale: [long, 1, 1]
    parts:
      - {ellipsoid: [2*r, 2*r, 2*r]}
      - {parts: [{ring: r*sqrt(1 - (0.6*f - 0.3)**2), radius: 0.06*r, at: [0, 0, -0.3*r], to: [0, 0, 0.3*r], repeat: 4}], turn: [20 + 55*i, 40*i, 0], repeat: 3}
  - {tube: [[0, 0, -0.95*r], [r, -r, -r], [2*r, -0.6*r, -r], [2.6*r, -1.4*r, -r]], radius: 0.05*r, smooth: true, chance: 0.7}
variants:
  ball: {weight: 2}
  skein: {sizes: {long: 1.6..2.3}}
  with needles: {parts: [{tube: [[-r, 0, -r], [1.8*r, 0.2*r, 2*r]], radius: 0.003, around: 2}]}
