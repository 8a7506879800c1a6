name: ellipsoid
aliases: [spheroid]
keywords: [geometric solid, primitive, shape, oval, ovoid]
description: A sphere stretched or flattened along its axes.
sizes: {d: 0.05..0.8, k: 0.45..0.75}
variants:
  long: {parts: [{ellipsoid: [d, k*d, k*d]}]}
  flattened: {parts: [{ellipsoid: [d, d, k*d]}]}
  three axes: {parts: [{ellipsoid: [d, k*d, 0.65*k*d]}]}
