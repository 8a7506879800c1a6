name: rod
keywords: [bar, dowel, stock, metal, threaded rod, shaft]
description: A long, thin, straight round bar.
sizes: {l: 0.2..1.5, d: l*(0.02..0.05)}
parts: [{cylinder: [d, d, l]}]
variants:
  plain: {weight: 3}
  thick: {sizes: {d: l*(0.06..0.1)}}
  knobbed: {parts: [{ellipsoid: [2*d, 2*d, 2*d], at: [0, 0, l/2], mirror: z}]}
  eyed: {sizes: {d: 0.025*l}, parts: [{ring: 1.3*d, radius: d/2, turn: [90, 0, 0], at: [0, 0, l/2 + 1.3*d]}]}
  with nuts: {parts: [{extrude: [[0.577, 0], [0.289, 0.5], [-0.289, 0.5], [-0.577, 0], [-0.289, -0.5], [0.289, -0.5]], depth: 0.6, scale: 1.7*d, at: [0, 0, 0.4*l], mirror: z}]}
