name: tweezers
keywords: [tool, medical, forceps, laboratory, grooming, gripping]
description: Two thin, springy arms joined at one end and tapering to points.
sizes: {l: 0.09..0.14, gap: l*(0.03..0.07), tip: 0.0006, hook: 0}
parts:
  - {extrude: [[0, -0.003], [0.55*l, -0.005], [0.85*l, -0.0025], [l, hook - tip], [l, hook + tip], [0.85*l, 0.0025], [0.55*l, 0.005], [0, 0.003]], depth: 0.0013, turn: [0, -57*gap/l, 0], mirror: z}
variants: {pointed: {weight: 2}, blunt: {sizes: {tip: 0.002}}, bent: {sizes: {hook: 0.01}}}
