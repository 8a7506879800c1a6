name: door handle
parent: handle
keywords: [fitting, door, lever, latch, hardware, pull]
description: A lever on a rose or backplate, or a tall pull.
sizes: {l: 0.11..0.135, out: 0.048..0.06, side: 1|-1}
define:
  lever:
    - {scale: [side, 1, 1], parts: [{tube: [[0, 0, 0], [0, -out, 0]], radius: 0.01}, {one_of: [{tube: [[-0.008, -out, 0], [l, -out, 0]], radius: 0.009, square: 0|1}, {tube: [[0, -out, 0], [0.35*l, -out, 0.008], [0.75*l, -out, -0.006], [l, -out, 0]], radius: [0.012, 0.009, 0.006], smooth: true, ends: round}]}]}
  rose:
    - {cylinder: [0.053, 0.053, [0, 0.01]], square: 0|0|1, turn: [90, 0, 0]}
variants:
  on a rose:
    weight: 3
    parts:
      - {use: lever}
      - {use: rose}
  on a backplate:
    weight: 3
    parts:
      - {use: lever}
      - {cylinder: [0.045, 0.15..0.23, [0, 0.008]], square: 0.6..1, turn: [90, 0, 0], at: [0, 0, -0.04]}
  pair:
    weight: 2
    parts:
      - {at: [0, -0.02, 0], mirror: y, parts: [{use: lever}, {use: rose}]}
      - {box: [0.008, 0.05, 0.008]}
  tall pull:
    sizes: {l: 0.25..0.6}
    parts:
      - {tube: [[0, -0.06, -0.6*l], [0, -0.06, 0.6*l]], radius: 0.014}
      - {tube: [[0, 0, 0.42*l], [0, -0.06, 0.42*l]], radius: 0.01, mirror: z}
  thumb latch:
    parts:
      - {box: [0.05, 0.005, 0.26]}
      - {tube: [[0, 0, 0.06], [0, -0.05, 0.04], [0, -0.04, -0.04], [0, 0, -0.1]], radius: 0.009, smooth: true}
      - {box: [0.025, [-0.04, 0], 0.005], at: [0, 0, 0.085]}
