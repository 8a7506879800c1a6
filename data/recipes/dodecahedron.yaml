name: dodecahedron
keywords: [geometric solid, polyhedron, platonic, shape, pentagon, d12]
description: A solid with twelve equal pentagonal faces.
sizes: {r: 0.02..0.4}
define:
  face: [{box: [1.4*r, 1.4*r, [0.79*r, 1.1*r]]}]
parts:
  - {ellipsoid: [2*r, 2*r, 2*r]}
  - {use: face, mirror: z, cut: true}
  - {use: face, turn: [0, 63.43, 0], around: 5, cut: true}
  - {use: face, turn: [0, 116.57, 36], around: 5, cut: true}
