name: rivet
keywords: [fastener, hardware, metalwork, stud, pop rivet]
description: A short, smooth shank under a domed or flat head.
sizes: {d: 0.003..0.016, l: d*(1.3..3)}
parts: [{cylinder: [d, d, [-l, 0]]}]
variants:
  round head: {weight: 3, parts: [{revolve: [[0.9*d, 0], [0.78*d, 0.32*d], [0.45*d, 0.58*d], [0, 0.66*d]]}]}
  blind: {sizes: {d: 0.003..0.006}, parts: [{cylinder: [2*d, 2*d, 0.25*d], taper: 0.7}, {cylinder: [0.55*d, 0.55*d, [0, 6*d]]}]}
  flat head: {parts: [{cylinder: [2*d, 2*d, 0.3*d]}]}
  countersunk: {parts: [{revolve: [[d/2, 0], [d, 0.45*d]]}]}
  set: {parts: [{ellipsoid: [1.8*d, 1.8*d, 0.9*d], to: [0, 0, -l], repeat: 2}]}
