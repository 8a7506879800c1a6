name: crutch
keywords: [medical, mobility, injury, walking aid, hospital]
description: A long pole with a hand grip and an underarm pad or a forearm cuff.
sizes: {l: 1.15..1.4, w: 0.06..0.075}
define:
  underarm:
    - {cylinder: [0.026, 0.026, [0, 0.32*l]]}
    - {tube: [[0.015, 0, 0.15*l], [0.02, 0, 0.3*l], [0.8*w, 0, 0.62*l], [w, 0, l]], radius: 0.01, mirror: x}
    - {tube: [[-0.8*w, 0, 0.66*l], [0.8*w, 0, 0.66*l]], radius: 0.017}
    - {tube: [[-0.1, 0, l + 0.012], [0, 0, l], [0.1, 0, l + 0.012]], radius: 0.02, smooth: true, ends: round}
variants:
  underarm: {weight: 2, parts: [{use: underarm}]}
  forearm: {parts: [{tube: [[0, 0, 0], [0, 0, 0.68*l], [0, 0.06, 0.87*l]], radius: 0.012}, {tube: [[0, 0, 0.68*l], [0, -0.12, 0.69*l]], radius: 0.016}, {ring: 0.048, radius: 0.004, sweep: 290, scale: [1, 1, 7], turn: [0, 0, -55], at: [0, 0.012, 0.86*l]}]}
  pair: {parts: [{use: underarm, at: [0.13, 0, 0], mirror: x}]}
