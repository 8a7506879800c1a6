name: plate
parent: dish
keywords: [tableware, crockery, dining, platter, side plate, paper plate]
description: A wide, nearly flat dish with a slightly raised rim.
sizes:
  r: 0.09..0.15
  h: r*(0.1..0.2)
  well: r*(0.55..0.72)
define:
  rimmed:
    - {revolve: [[0, 0], [well, 0], [well + 0.1*r, 0.7*h], [r, h]], wall: 0.004}
variants:
  rimmed:
    weight: 3
    parts: [{use: rimmed}, {ring: 0.85*well, radius: 0.003}]
  coupe:
    weight: 2
    parts: [{revolve: [[0, 0], [well, 0.05*h], [0.88*r, 0.45*h], [r, h]], wall: 0.004, smooth: true}]
  square:
    parts: [{revolve: [[0, 0], [well, 0], [r, h]], wall: 0.004, square: 0.6..0.95}]
  platter:
    parts: [{use: rimmed, scale: [1.3..1.6, 1, 1]}]
  deep:
    sizes: {h: r*(0.22..0.32)}
    parts: [{use: rimmed}]
