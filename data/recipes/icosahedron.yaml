name: icosahedron
keywords: [geometric solid, polyhedron, platonic, shape, icosphere, d20]
description: A solid with twenty equal triangular faces.
sizes: {r: 0.02..0.4}
define:
  face: [{box: [1.4*r, 1.4*r, [0.79*r, 1.1*r]]}]
parts:
  - {ellipsoid: [2*r, 2*r, 2*r]}
  - {use: face, turn: [0, 37.38, 0], around: 5, cut: true}
  - {use: face, turn: [0, 79.19, 0], around: 5, cut: true}
  - {use: face, turn: [0, 100.81, 36], around: 5, cut: true}
  - {use: face, turn: [0, 142.62, 36], around: 5, cut: true}
