name: octahedron
keywords: [geometric solid, polyhedron, platonic, shape, bipyramid, d8]
description: Two square pyramids joined base to base.
sizes: {a: 0.02..0.5}
parts: [{box: [a, a, a*(1.45..1.5)]}, {box: [2*a, 2*a, [0.408*a, 1.1*a]], turn: [0, 54.74, 0], around: 4, mirror: z, cut: true}]
