name: eye bolt
aliases: [ring bolt]
parent: bolt
keywords: [fastener, hardware, lifting, rigging, screw eye]
description: A threaded shank under a closed ring.
sizes: {d: 0.006..0.02, r: d*(1.2..1.6), l: d*(1.6..2.5)}
parts: [{ring: r, radius: 0.42*d, turn: [90, 0, 0], at: [0, 0, r + 0.3*d]}, {cylinder: [d, d, [-l, 0]]}]
variants:
  collared: {weight: 2, parts: [{cylinder: [2.4*d, 2.4*d, 0.6*d], taper: 0.75}]}
  long: {sizes: {l: d*(5..9)}}
  with nut: {sizes: {l: d*(4..6)}, parts: [{extrude: [[0.577, 0], [0.289, 0.5], [-0.289, 0.5], [-0.577, 0], [-0.289, -0.5], [0.289, -0.5]], depth: 0.5, scale: 1.7*d, at: [0, 0, -0.65*l]}]}
  pointed: {sizes: {d: 0.003..0.006, l: 3*d}, parts: [{revolve: [[0, -l - 1.5*d], [d/2, -l]]}]}
