name: table tennis table
aliases: [ping pong table]
parent: table
keywords: [sport, game, table tennis, ping pong, net]
description: A large, thin top on slim legs, with a low net across the middle.
sizes: {l: 2.74, w: 1.525, leg: 0.03..0.06}
parts: [{box: [l, w, [0.72..0.74, 0.76]]}, {box: [0.006, w + 0.25, [0.76, 0.912]]}]
variants:
  four legs: {parts: [{box: [1.4*leg, 1.4*leg, [0, 0.74]], at: [0.38*l, 0.4*w, 0], mirror: xy}]}
  folding: {parts: [{box: [leg, leg, [0, 0.74]], at: [0.1*l, 0.4*w, 0], step: [0.3*l, 0, 0], repeat: 2, mirror: xy}, {box: [leg, 0.8*w, leg], at: [0.4*l, 0, 0.25], mirror: x}, {box: [0.25*l, leg, leg], at: [0, 0.4*w, 0.1], mirror: y}]}
  outdoor: {parts: [{box: [0.15, 0.7*w, [0, 0.74]], at: [0.28*l, 0, 0], mirror: x}]}
