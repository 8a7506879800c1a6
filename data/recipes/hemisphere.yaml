name: hemisphere
aliases: [half sphere]
keywords: [geometric solid, primitive, shape, dome, round]
description: Half of a sphere, solid or hollow.
sizes: {r: 0.03..0.5}
parts: [{ellipsoid: [2*r, 2*r, 2*r]}, {box: [2.2*r, 2.2*r, [-1.1*r, 0]], cut: true}]
variants:
  solid: {weight: 3}
  hollow: {parts: [{ellipsoid: [1.85*r, 1.85*r, 1.85*r], cut: true}]}
