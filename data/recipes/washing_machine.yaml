name: washing machine
aliases: [clothes washer]
keywords: [appliance, laundry, washer, drum, front loader, top loader]
description: An upright, nearly cubic appliance with a round door in front or a lid on top.
sizes:
  w: 0.59..0.69
  d: 0.5..0.68
  h: 0.83..0.98
  r: w*(0.3..0.38)
define:
  controls:
    - {box: [w, 0.03, [0.85*h, h]], at: [0, -d/2, 0]}
    - {cylinder: [0.07, 0.07, 0.07], turn: [90, 0, 0], at: [0.1*w, -d/2, 0.92*h]}
  porthole:
    - {ring: r, radius: 0.035, turn: [90, 0, 0]}
parts:
  - {box: [w, d, [0, h]], round: 0.015}
variants:
  front loader:
    weight: 4
    parts:
      - {ellipsoid: [1.8*r, 0.05..0.25, 1.8*r], at: [0, -d/2, 0.48*h], cut: true}
      - {use: porthole, at: [0, -d/2, 0.48*h]}
      - {use: controls}
  top loader:
    weight: 2
    parts:
      - {extrude: [[0.25*d, h], [d/2, h], [d/2, h + 0.16], [0.36*d, h + 0.16]], plane: yz, depth: w}
      - {box: [0.8*w, [-0.45*d, 0.2*d], [h, h + 0.015]], corner: 0.04}
  open:
    parts:
      - {cylinder: [1.8*r, 1.8*r, 1.5*d], turn: [90, 0, 0], at: [0, -d/2, 0.48*h], cut: true}
      - {parts: [{use: porthole}, {ellipsoid: [2*r, 0.08, 2*r]}], turn: [0, 0, -90], at: [-r, -d/2 - r, 0.48*h]}
      - {use: controls}
  on a pedestal:
    parts:
      - {box: [w, d, [-0.35, -0.005]], round: 0.015}
      - {use: porthole, at: [0, -d/2, 0.5*h]}
      - {ellipsoid: [2*r, 0.14, 2*r], at: [0, -d/2, 0.5*h]}
      - {use: controls}
  slim top loader:
    sizes: {w: 0.4..0.46, d: 0.6, h: 0.82..0.86}
    parts: [{extrude: [[-d/2, h], [d/2, h], [d/2, h + 0.07], [0.3*d, h + 0.06], [0.25*d, h + 0.025], [-d/2, h + 0.02]], plane: yz, depth: w}]
