name: sponge
keywords: [cleaning, kitchen, bath, washing up, scourer, household]
description: A soft block with rounded edges, oblong, waisted or oval.
sizes: {w: 0.09..0.125, d: w*(0.6..0.72), h: 0.02..0.04}
variants:
  oblong: {weight: 3, parts: [{box: [w, d, h], round: 0.004}]}
  grooved: {parts: [{box: [w, d, 0.042], round: 0.004}, {tube: [[-w, d/2, 0.003], [w, d/2, 0.003]], radius: 0.009, mirror: y, cut: true}]}
  waisted: {sizes: {w: 0.14..0.22}, parts: [{extrude: [[-w/2, 0], [-0.35*w, -0.27*w], [0, -0.2*w], [0.35*w, -0.27*w], [w/2, 0], [0.35*w, 0.27*w], [0, 0.2*w], [-0.35*w, 0.27*w]], smooth: true, depth: 0.3*w}]}
  oval: {parts: [{ellipsoid: [1.2*w, 1.2*d, 0.05], square: 0.35}]}
