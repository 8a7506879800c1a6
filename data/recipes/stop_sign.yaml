name: stop sign
parent: traffic sign
keywords: [street, road, junction, octagon, traffic]
description: An eight-sided plate on a slim post.
sizes: {w: 0.6..0.9, h: 2..2.6}
define:
  post:
    - {cylinder: [0.06, 0.06, [0, h + 0.4*w]], square: 0|1, at: [0, 0.035, 0]}
parts:
  - {extrude: [[0.5, 0.207], [0.207, 0.5], [-0.207, 0.5], [-0.5, 0.207], [-0.5, -0.207], [-0.207, -0.5], [0.207, -0.5], [0.5, -0.207]], plane: xz, depth: 0.01, scale: [w, 1, w], at: [0, 0, h]}
variants:
  on a post:
    weight: 3
    parts:
      - {use: post}
  short post:
    sizes: {h: 1.1..1.6}
    parts:
      - {use: post}
      - {cylinder: [0.4, 0.4, [0, 0.05]], chance: 0.5}
  with a plate:
    parts:
      - {use: post}
      - {box: [0.6*w, 0.01, 0.18], at: [0, 0, h - w/2 - 0.12]}
  plate alone: {weight: 1}
