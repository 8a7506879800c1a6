name: shed
aliases: [garden shed]
parent: building
keywords: [garden, storage, outbuilding, wooden, shack, garage]
description: A small one-room outbuilding with a door and a simple roof.
sizes: {w: 1.8..3, d: w*(1..1.5), h: 1.8..2.1, rise: w*(0.2..0.35)}
define:
  gabled:
    - {box: [w, d, [0, h]]}
    - {extrude: [[-w/2, h], [w/2, h], [0, h + rise]], plane: xz, depth: d}
    - {extrude: [[-0.58*w, h - 0.16*rise], [0, h + rise], [0.58*w, h - 0.16*rise], [0.58*w, h - 0.16*rise + 0.04*w], [0, h + rise + 0.04*w], [-0.58*w, h - 0.16*rise + 0.04*w]], plane: xz, depth: d + 0.14*w}
  door:
    - {box: [0.8, [-d, 0.08 - d/2], [0.05, 1.75]]}
variants:
  apex:
    weight: 3
    parts:
      - {use: gabled}
      - {use: door, cut: true}
  pent:
    weight: 2
    sizes: {w: 2.4..3.6, d: 1.5..2.2}
    parts:
      - {extrude: [[-d/2, 0], [d/2, 0], [d/2, h], [-d/2, h + 0.35]], plane: yz, depth: w}
      - {box: [w + 0.3, d + 0.4, 0.07], turn: [-10, 0, 0], at: [0, 0, h + 0.21]}
      - {use: door, at: [-0.25*w, 0, 0], cut: true}
  narrow:
    sizes: {w: 1..1.3, d: 1..1.3}
    parts:
      - {use: gabled}
      - {use: door, cut: true}
  open fronted:
    sizes: {w: 3..5, d: 2..3}
    parts:
      - {box: [w, d, [0, h + 0.2]], without: [front, bottom]}
      - {box: [w + 0.4, d + 0.5, 0.08], turn: [-6, 0, 0], at: [0, 0, h + 0.3]}
