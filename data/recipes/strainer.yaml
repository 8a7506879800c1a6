name: strainer
aliases: [sieve]
keywords: [utensil, kitchen, mesh, sifter, tea strainer, flour]
description: A bowl or cone of mesh in a hoop, on a long handle.
sizes: {r: 0.06..0.11, grip: 0.15..0.19}
define:
  handle:
    - {tube: [[r, 0.008, 0], [r + 0.9*grip, 0.014, 0], [r + grip, 0, 0]], radius: 0.004, mirror: y}
    - {ring: 0.25*r, radius: 0.002, sweep: 180, turn: [0, 0, 90], at: [-0.97*r, 0, 0]}
  mesh: [{revolve: [[0, -0.8*r], [0.55*r, -0.65*r], [0.88*r, -0.3*r], [r, 0]], open: true, smooth: true}]
parts: [{ring: r, radius: 0.04*r}]
variants:
  bowl: {weight: 3, parts: [{use: mesh}, {use: handle}]}
  tea: {sizes: {r: 0.03..0.04, grip: 0.1..0.12}, parts: [{use: mesh}, {use: handle}]}
  conical: {parts: [{revolve: [[0, -1.6*r], [r, 0]], open: true}, {use: handle}]}
  drum: {sizes: {r: 0.1..0.15}, parts: [{revolve: [[0, -0.055], [r, -0.055], [r, 0]], open: true}]}
