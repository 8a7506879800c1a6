name: hut
parent: building
keywords: [cabin, shack, village, thatch, shelter, log cabin]
description: A small, simple dwelling, round or square, under a steep roof.
sizes: {w: 3..5, d: w*(1..1.3), h: 1.8..2.3, rise: w*(0.35..0.6)}
define:
  gabled:
    - {box: [w, d, [0, h]]}
    - {extrude: [[-w/2, h], [w/2, h], [0, h + rise]], plane: xz, depth: d}
    - {extrude: [[-0.58*w, h - 0.16*rise], [0, h + rise], [0.58*w, h - 0.16*rise], [0.58*w, h - 0.16*rise + 0.04*w], [0, h + rise + 0.04*w], [-0.58*w, h - 0.16*rise + 0.04*w]], plane: xz, depth: d + 0.14*w}
  door:
    - {box: [0.85, [-d, -0.3*w], [0.02, 1.7]]}
variants:
  round:
    weight: 2
    parts:
      - {cylinder: [w, w, [0, h]]}
      - {use: door, cut: true}
      - {cylinder: [1.35*w, 1.35*w, [h, h + rise]], taper: 0.02}
  cabin:
    weight: 2
    parts:
      - {use: gabled}
      - {use: door, cut: true}
  on stilts:
    parts:
      - {box: [w, d, [0, h]]}
      - {use: door, cut: true}
      - {box: [1.35*w, 1.35*d, [h, h + rise]], taper: [0.02, 0.3]}
      - {box: [1.15*w, 1.3*d, 0.15]}
      - {cylinder: [0.2, 0.2, [-1.5, 0]], at: [0.48*w, 0.5*d, 0], mirror: xy}
  beehive:
    parts:
      - {revolve: [[w/2, 0], [0.46*w, 0.3*w], [0.28*w, 0.58*w], [0, 0.7*w]], smooth: true}
      - {use: door, cut: true}
