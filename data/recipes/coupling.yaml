name: coupling
aliases: [coupler]
keywords: [pipe fitting, plumbing, connector, union, reducer, adapter, joint]
description: A short, hollow sleeve that joins two pipes or shafts end to end.
sizes: {r: 0.01..0.05, l: r*(1.2..1.9)}
variants:
  sleeve: {weight: 2, parts: [{cylinder: [2*r, 2*r, 2*l], wall: 0.18*r}, {cylinder: [2.25*r, 2.25*r, 0.35*r], wall: 0.25*r, at: [0, 0, l - 0.17*r], mirror: z}]}
  union: {weight: 2, parts: [{cylinder: [2*r, 2*r, 2.3*l]}, {extrude: [[0.577, 0], [0.289, 0.5], [-0.289, 0.5], [-0.577, 0], [-0.289, -0.5], [0.289, -0.5]], depth: 0.35, scale: 2.6*r}, {cylinder: [1.5*r, 1.5*r, 3*l], cut: true}]}
  reducer: {parts: [{revolve: [[r, -l], [r, -0.25*l], [0.6*r, 0.3*l], [0.6*r, l]], wall: 0.13*r}]}
  flanged: {parts: [{revolve: [[0.5*r, -l], [r, -l], [r, -0.3*l], [1.9*r, -0.3*l], [1.9*r, 0.3*l], [r, 0.3*l], [r, l], [0.5*r, l]], loop: true}, {cylinder: [0.35*r, 0.35*r, l], at: [1.5*r, 0, 0], around: 4|6}]}
  barbed: {sizes: {r: 0.006..0.012}, parts: [{revolve: [[1.4*r, 0], [1.4*r, 0.3*r], [0.8*r, 0.3*r], [0.8*r, l], [r, l], [0.8*r, 1.6*l], [r, 1.6*l], [0.75*r, 2.3*l]], mirror: z}, {cylinder: [1.2*r, 1.2*r, 5*l], cut: true}]}
