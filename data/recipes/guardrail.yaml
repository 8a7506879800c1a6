name: guardrail
aliases: [crash barrier]
parent: barrier
keywords: [road, highway, safety, steel, armco]
description: A long corrugated steel beam on short posts.
sizes: {w: 3..6, h: 0.7..0.8, beams: 1}
define:
  beam:
    - {extrude: [[0, -0.16], [-0.08, -0.1], [-0.08, -0.06], [0, 0], [-0.08, 0.06], [-0.08, 0.1], [0, 0.16], [0.008, 0.16], [-0.07, 0.08], [0.01, 0], [-0.07, -0.08], [0.008, -0.16]], plane: yz, depth: w}
parts:
  - {box: [0.1, 0.15, [0, h]], at: [-0.42*w, 0.08, 0], to: [0.42*w, 0.08, 0], repeat: 1 + w/1.8}
  - {use: beam, at: [0, 0, h - 0.15], step: [0, 0, -0.38], repeat: beams}
variants:
  single: {weight: 3}
  double sided:
    parts:
      - {use: beam, scale: [1, -1, 1], at: [0, 0.16, h - 0.15]}
  two beams: {sizes: {beams: 2, h: 1.1}}
