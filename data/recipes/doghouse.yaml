name: doghouse
aliases: [dog kennel, kennel]
keywords: [pet, garden, dog, shelter, wooden]
description: A small hut with an arched doorway.
sizes: {w: 0.6..1, d: w*(1.1..1.4), h: w*(0.65..0.85), rise: w*(0.3..0.5)}
define:
  gabled:
    - {box: [w, d, [0, h]]}
    - {extrude: [[-w/2, h], [w/2, h], [0, h + rise]], plane: xz, depth: d}
    - {extrude: [[-0.58*w, h - 0.16*rise], [0, h + rise], [0.58*w, h - 0.16*rise], [0.58*w, h - 0.16*rise + 0.04*w], [0, h + rise + 0.04*w], [-0.58*w, h - 0.16*rise + 0.04*w]], plane: xz, depth: d + 0.14*w}
  doorway:
    - {box: [0.48*w, [-d, 0.42*d], [0.04, 0.65*h]]}
    - {tube: [[0, -d, 0.65*h], [0, 0.42*d, 0.65*h]], radius: 0.24*w}
variants:
  gabled:
    weight: 3
    parts:
      - {use: gabled}
      - {use: doorway, cut: true}
  flat roof:
    parts:
      - {box: [1.3*w, d, [0, 1.15*h]]}
      - {box: [1.45*w, 1.2*d, 0.05], turn: [-5, 0, 0], at: [0, 0, 1.17*h]}
      - {use: doorway, at: [-0.25*w, 0, 0], cut: true}
  with porch:
    parts:
      - {use: gabled}
      - {use: doorway, cut: true}
      - {box: [w, [-0.9*d, d/2], [-0.06, 0.02]]}
