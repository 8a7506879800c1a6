name: screw
keywords: [fastener, hardware, thread, phillips, machine screw, self tapping]
description: A pointed, coarsely threaded shank under a countersunk or domed head.
sizes: {d: 0.003..0.008, l: d*(4.5..11), thread: 0.65..0.95}
define:
  recess:
    - {box: [1.1*d, 0.25*d, [0, 2*d]], around: 1|2|2, arc: 90}
parts:
  - {revolve: [[0, -l], [0.33*d, 1.3*d - l], [0.38*d, 0]]}
  - {revolve: [[0.25*d, -0.13*d], [0.56*d, 0], [0.25*d, 0.13*d]], scale: "min(1, 0.5 + 0.2*i)", turn: [8, 0, 0], at: [0, 0, 0.6*d - l], step: [0, 0, 0.45*d], repeat: thread*l/(0.45*d) - 1}
variants:
  countersunk: {weight: 3, parts: [{revolve: [[0.38*d, -0.35*d], [d, 0.3*d], [d, 0.36*d]]}, {use: recess, cut: true}]}
  pan head: {weight: 2, parts: [{revolve: [[d, 0], [d, 0.3*d], [0.7*d, 0.6*d], [0, 0.7*d]]}, {use: recess, at: [0, 0, 0.3*d], cut: true}]}
  washer head: {parts: [{revolve: [[1.2*d, 0], [1.2*d, 0.15*d], [0.72*d, 0.2*d], [0.72*d, 0.85*d]]}]}
  hex head: {parts: [{extrude: [[0.577, 0], [0.289, 0.5], [-0.289, 0.5], [-0.577, 0], [-0.289, -0.5], [0.289, -0.5]], depth: [0, 0.45], scale: 1.6*d}]}
  short: {sizes: {l: d*(2.5..4), thread: 0.95}, parts: [{cylinder: [1.8*d, 1.8*d, [0, 0.65*d]]}, {use: recess, at: [0, 0, 0.3*d], cut: true}]}
