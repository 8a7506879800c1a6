name: bolt
keywords: [fastener, hardware, thread, hex bolt, machine screw, carriage bolt]
description: A straight, blunt, threaded shank under a hexagonal or round head.
sizes: {d: 0.005..0.02, l: d*(2..7), thread: 0.45|0.7|0.95}
define:
  hexagon:
    - {extrude: [[0.92, 0], [0.46, 0.8], [-0.46, 0.8], [-0.92, 0], [-0.46, -0.8], [0.46, -0.8]], depth: [0, 0.65], scale: d}
parts:
  - {cylinder: [0.86*d, 0.86*d, [-l, 0]]}
  - {cylinder: [d, d, [(thread - 1)*l, 0]]}
  - {revolve: [[0.42*d, -0.09*d], [d/2, 0], [0.42*d, 0.09*d]], at: [0, 0, 0.1*d - l], step: [0, 0, 0.2*d], repeat: 5*thread*l/d}
variants:
  hex: {weight: 3, parts: [{use: hexagon}]}
  socket cap: {weight: 2, parts: [{revolve: [[0.76*d, 0], [0.76*d, d], [0.42*d, d], [0.42*d, 0.4*d]]}]}
  flanged: {parts: [{use: hexagon, at: [0, 0, 0.15*d]}, {cylinder: [2.2*d, 2.2*d, [0, 0.22*d]], taper: 0.85}]}
  carriage: {parts: [{revolve: [[1.15*d, 0], [0.95*d, 0.25*d], [0.5*d, 0.46*d], [0, 0.52*d]]}, {box: [d, d, [-0.5*d, 0]]}]}
  with nut: {parts: [{use: hexagon}, {use: hexagon, turn: [0, 0, 0..60], at: [0, 0, -l*(0.6..0.85)]}]}
  square head: {parts: [{box: [1.6*d, 1.6*d, [0, 0.65*d]]}]}
  countersunk: {parts: [{revolve: [[d/2, 0], [d, 0.55*d]]}]}
