name: wing nut
aliases: [butterfly nut]
parent: nut
keywords: [fastener, hardware, thread, thumb nut]
description: A small threaded cone with two flat wings for the fingers.
sizes: {d: 0.005..0.012}
parts: [{revolve: [[0.45*d, 0], [d, 0], [0.75*d, d], [0.45*d, d]], loop: true}]
variants:
  round wings: {parts: [{ellipsoid: [d*(1.7..2.1), 0.35*d, d*(1.1..1.5)], turn: [0, -45, 0], at: [1.35*d, 0, 1.1*d], mirror: x}]}
  square wings: {parts: [{extrude: [[0.7*d, 0.1*d], [d*(2..2.6), 0.8*d], [2.2*d, 2*d], [1.3*d, 2*d], [0.6*d, d]], plane: xz, depth: 0.3*d, mirror: x}]}
