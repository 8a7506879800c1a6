name: nozzle
keywords: [hose, spray, jet, spout, fitting, fuel nozzle]
description: A short, hollow spout that narrows to its mouth, sometimes on a pistol grip.
sizes: {r: 0.012..0.035, l: r*(4..7)}
variants:
  tapered: {weight: 2, parts: [{revolve: [[1.15*r, 0], [1.15*r, 0.18*l], [r, 0.2*l], [0.45*r, 0.9*l], [0.55*r, 0.92*l], [0.55*r, l]], wall: 0.15*r}]}
  pistol: {parts: [{revolve: [[0.012, -0.02], [0.016, 0.06], [0.02..0.032, 0.08], [0.022, 0.11]], turn: [90, 0, 0]}, {tube: [[0, 0, 0], [0, 0.04, -0.12]], radius: 0.014}, {tube: [[0, -0.025, 0], [0, -0.015, -0.09]], radius: 0.006, square: 1}]}
  hexagon jet: {sizes: {r: 0.004..0.012}, parts: [{extrude: [[0.577, 0], [0.289, 0.5], [-0.289, 0.5], [-0.577, 0], [-0.289, -0.5], [0.289, -0.5]], depth: 0.45, scale: 2.4*r}, {revolve: [[0.85*r, -2*r], [0.85*r, 0.6*r], [0.2*r, 1.5*r]], wall: 0.15*r}]}
  fuel: {parts: [{tube: [[0, 0.1, 0], [0, -0.07, 0.01]], radius: [0.019, 0.02, 0.03, 0.022]}, {tube: [[0, -0.06, 0.01], [0, -0.16, 0.01], [0, -0.25, -0.05]], radius: 0.011, smooth: true}, {tube: [[0, -0.04, 0], [0, -0.03, -0.08], [0, 0.08, -0.07], [0, 0.09, 0]], radius: 0.005, flatten: [2.5, 1, 1]}]}
  flat fan: {parts: [{cylinder: [2*r, 2*r, [0, 0.4*l]], wall: 0.1*r}, {cylinder: [2*r, 2*r, [0.4*l, l]], taper: [2, 0.2], open: true}]}
