name: jug
aliases: [pitcher]
keywords: [tableware, pouring, water, milk, ewer, creamer, flagon]
description: A tall, open vessel with a pouring lip and one handle.
sizes:
  h: 0.16..0.28
  r: h*(0.27..0.38)
  neck: r*(0.55..0.75)
parts:
  - {tube: [[-neck, 0, 0.86*h], [-r - 0.14*h, 0, 0.84*h], [-r - 0.17*h, 0, 0.58*h], [-0.95*r, 0, 0.32*h]], radius: 0.03*h, smooth: true}
  - {extrude: [[0.95*neck, 0.8*h], [1.15*neck + 0.09*h, 1.01*h], [neck, h]], plane: xz, depth: 0.1*h, when: neck > 0.3*r}
variants:
  bellied:
    weight: 3
    parts: [{revolve: [[0, 0], [0.65*r, 0], [r, 0.3*h], [0.9*r, 0.55*h], [neck, 0.8*h], [1.15*neck, h]], wall: 0.004, smooth: true}]
  straight:
    weight: 2
    sizes: {neck: r*(0.85..1.05)}
    parts: [{revolve: [[0, 0], [r, 0], [neck, h]], wall: 0.003}]
  ewer:
    sizes: {r: h*(0.22..0.3), neck: r*(0.35..0.5)}
    parts: [{revolve: [[0, 0], [0.6*r, 0], [0.5*r, 0.08*h], [r, 0.35*h], [0.8*r, 0.58*h], [neck, 0.8*h], [1.3*neck, h]], wall: 0.004, smooth: true}]
  creamer:
    sizes: {h: 0.07..0.12, r: h*(0.42..0.5), neck: 0.78*r}
    parts: [{revolve: [[0, 0], [0.7*r, 0], [r, 0.35*h], [neck, 0.8*h], [1.1*neck, h]], wall: 0.003, smooth: true}]
  lidded:
    sizes: {neck: 0.95*r}
    parts: [{revolve: [[0.92*r, 0], [r, 0.1*h], [neck, h], [0.8*neck, 1.06*h]], square: 0.3}]
  stoneware:
    sizes: {r: h*(0.33..0.4), neck: 0.25*r}
    parts: [{revolve: [[0.9*r, 0], [r, 0.1*h], [r, 0.55*h], [0.7*r, 0.75*h], [neck, 0.86*h], [1.1*neck, h]]}]
