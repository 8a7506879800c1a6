name: cube
parent: cuboid
keywords: [geometric solid, primitive, shape, hexahedron, square]
description: A solid with six equal square faces.
sizes: {a: 0.03..1}
variants:
  sharp: {weight: 3, parts: [{box: [a, a, a]}]}
  bevelled: {parts: [{box: [a, a, a], round: a*(0.02..0.06)}]}
  rounded: {parts: [{box: [a, a, a], round: a*(0.08..0.18)}]}
