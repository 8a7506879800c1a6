name: needle
keywords: [sewing, knitting needle, craft, thread, embroidery, point]
description: A very thin, pointed rod with an eye or a knob at its end.
sizes: {l: 0.035..0.08, r: l*(0.01..0.018)}
parts: [{revolve: [[0, 0], [r, 0.22*l], [r, 0.88*l]]}]
variants:
  sewing: {weight: 2, parts: [{ring: 1.2*r, radius: 0.5*r, scale: [1, 0.05*l/r, 1], turn: [90, 0, 0], at: [0, 0, 0.94*l]}]}
  darning: {sizes: {r: 0.022*l}, parts: [{ring: 1.2*r, radius: 0.5*r, scale: [1, 3, 1], turn: [90, 0, 0], at: [0, 0, 0.95*l]}]}
  knitting: {sizes: {l: 0.28..0.38}, parts: [{ellipsoid: [4*r, 4*r, 3*r], at: [0, 0, 0.88*l]}]}
  hypodermic: {sizes: {l: 0.03..0.045}, parts: [{revolve: [[0.0015, 0.85*l], [0.0028, 1.25*l], [0.004, 1.25*l], [0.004, 1.28*l]]}]}
