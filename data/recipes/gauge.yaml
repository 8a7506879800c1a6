name: gauge
aliases: [pressure gauge]
keywords: [instrument, dial, meter, plumbing, boiler, measuring, manometer]
description: A round dial in a shallow case, on a short threaded stem.
sizes: {r: 0.025..0.08, t: r*(0.55..0.9)}
parts: [{revolve: [[0.94*r, 0], [0.94*r, 0.75*t], [r, 0.75*t], [r, t], [0.88*r, t], [0.88*r, 0.85*t]], turn: [90, 0, 0], at: [0, t/2, 0]}]
define:
  stem: [{cylinder: [0.36*r, 0.36*r, [-1.7*r, 0]]}, {extrude: [[0.577, 0], [0.289, 0.5], [-0.289, 0.5], [-0.577, 0], [-0.289, -0.5], [0.289, -0.5]], depth: 0.55, scale: 0.52*r, at: [0, 0, -1.2*r]}]
variants:
  bottom entry: {weight: 3, parts: [{use: stem}]}
  back entry: {parts: [{use: stem, scale: [1, 1, 0.7], turn: [90, 0, 0]}]}
  on a pipe: {parts: [{use: stem}, {cylinder: [0.7*r, 0.7*r, 2.4*r], wall: 0.08*r, turn: [0, 90, 0], at: [0, 0, -1.95*r]}]}
  panel: {parts: [{cylinder: [2.5*r, 2.5*r, 0.07*r], turn: [90, 0, 0], at: [0, 0.45*t, 0]}]}
