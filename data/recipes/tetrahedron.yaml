name: tetrahedron
aliases: [triangular pyramid]
parent: pyramid
keywords: [geometric solid, polyhedron, platonic, shape, d4]
description: A solid with four equal triangular faces.
parts: [{extrude: [[1, 0], [-0.5, 0.866], [-0.5, -0.866]], depth: [0, 1.414], taper: 0, scale: 0.02..0.4}]
