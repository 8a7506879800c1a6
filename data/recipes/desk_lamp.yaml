name: desk lamp
aliases: [task lamp, reading lamp]
parent: lamp
keywords: [lighting, office, study, adjustable, gooseneck, anglepoise]
description: A small, aimed shade on a jointed or bending arm.
sizes: {h: 0.35..0.55, reach: 0.15..0.35, r: 0.06..0.09}
define:
  head:
    - {revolve: [[r, -0.13], [0.8*r, -0.07], [0.028, -0.03], [0.026, 0.03], [0, 0.035]], open: true}
    - {ellipsoid: [0.05, 0.05, [-0.11, -0.02]]}
parts:
  - {cylinder: [0.17, 0.17, [0, 0.025]], taper: 0.85, square: 0|0|0.9}
variants:
  jointed:
    weight: 3
    sizes: {elbow: 0.06..0.18}
    parts:
      - {tube: [[0.012, 0, 0], [0.012, elbow, 0.58*h], [0.012, -reach, h]], radius: 0.006, square: 1, mirror: x}
      - {use: head, turn: [-(15..50), 0, 0], at: [0, -reach, h]}
  gooseneck:
    weight: 2
    sizes: {h: 0.3..0.42, reach: 0.1..0.18}
    parts:
      - {tube: [[0, 0.04, 0], [0, 0.05, 0.6*h], [0, 0, 0.95*h], [0, -reach, h]], radius: 0.007, smooth: true}
      - {use: head, turn: [-(30..60), 0, 0], at: [0, -reach, h]}
  light bar:
    weight: 2
    parts:
      - {box: [0.03, 0.015, [0, h]], at: [0, 0.05, 0]}
      - {box: [0.05, [-0.35, 0], 0.014], turn: [-(0..25), 0, 0], at: [0, 0.055, h]}
  banker:
    sizes: {h: 0.35}
    parts:
      - {cylinder: [0.022, 0.022, [0, 0.22]]}
      - {tube: [[0, 0, 0.22], [0.125, 0, 0.23], [0.125, -0.02, h - 0.02]], radius: 0.006, mirror: x}
      - {extrude: [[-0.09, -0.04], [-0.06, 0.02], [0, 0.04], [0.04, 0], [0.04, -0.03]], plane: yz, depth: 0.24, at: [0, -0.02, h - 0.02]}
  upright:
    parts:
      - {tube: [[0, 0.04, 0], [0, 0.04, h]], radius: 0.008}
      - {use: head, turn: [-55, 0, 0], at: [0, 0.02, h - 0.02]}
