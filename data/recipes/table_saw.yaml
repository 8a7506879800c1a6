name: table saw
aliases: [bench saw]
parent: saw
keywords: [power tool, woodworking, machine, workshop, cutting]
description: A flat table with a fence and the top of a round blade, on a cabinet or legs.
sizes: {w: 0.65..1.1, d: 0.55..0.75}
parts:
  - {box: [w, d, [-0.04, 0]]}
  - {cylinder: [0.26, 0.26, 0.005], turn: [0, 90, 0], at: [0, 0, -0.03]}
  - {box: [0.05, d + 0.08, [0, 0.06]], at: [w*(0.15..0.4), 0, 0]}
  - {cylinder: [0.14, 0.14, 0.05], turn: [90, 0, 0], at: [0, -0.42*d, -0.2]}
variants:
  contractor: {weight: 2, parts: [{box: [0.5, 0.8*d, [-0.34, 0]]}, {tube: [[0.22, 0.35*d, -0.3], [0.34, 0.5*d, -0.88]], radius: 0.02, square: 1, mirror: xy}]}
  cabinet: {parts: [{box: [0.55, 0.8*d, [-0.87, 0]]}]}
  benchtop: {sizes: {w: 0.6..0.7}, parts: [{box: [0.85*w, 0.85*d, [-0.32, 0]], round: 0.03}]}
