name: padlock
parent: lock
keywords: [security, hardware, shackle, key, combination lock]
description: A solid body under a U-shaped shackle.
sizes: {w: 0.03..0.065, h: w*(0.75..1), t: w*(0.32..0.5), r: w*(0.27..0.33), rise: w*(0.2..0.4), rod: w*(0.065..0.09), lift: 0}
parts:
  - turn: [0, 0, 200*lift/w]
    at: [-r, 0, h/2 + lift]
    parts:
      - {ring: r, radius: rod, sweep: 180, turn: [90, 0, 0], at: [r, 0, rise]}
      - {tube: [[0, 0, rise], [0, 0, -0.35*h - lift]], radius: rod}
      - {tube: [[2*r, 0, rise], [2*r, 0, -0.28*h]], radius: rod}
variants:
  block: {weight: 3, parts: [{box: [w, t, h], corner: t*(0.1..0.48)}]}
  round: {sizes: {h: 0.9*w, rise: 0.15*w}, parts: [{cylinder: [1.1*w, 1.1*w, t], turn: [90, 0, 0]}, {cylinder: [0.6*w, 0.6*w, [0, 0.8*t]], taper: 0.6, turn: [90, 0, 0]}]}
  long shackle: {sizes: {rise: w*(0.7..1.2)}, parts: [{box: [w, t, h], round: 0.1*t}]}
  antique: {parts: [{extrude: [[-w/2, h/2], [w/2, h/2], [0.58*w, 0], [0.35*w, -0.5*h], [0, -0.7*h], [-0.35*w, -0.5*h], [-0.58*w, 0]], plane: xz, depth: 0.8*t}]}
  open: {sizes: {lift: 0.33*w}, parts: [{box: [w, t, h], corner: 0.3*t}]}
