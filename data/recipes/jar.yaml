name: jar
keywords: [container, glass, jam, preserves, packaging, mason jar, cookie jar, spice jar]
description: A short, wide-mouthed container with a lid.
sizes:
  r: 0.035..0.06
  h: r*(2..3.2)
  mouth: r*(0.7..0.9)
define:
  body:
    - {revolve: [[0, 0], [0.88*r, 0], [r, 0.06*h], [r, 0.76*h], [mouth, 0.88*h], [mouth, h]], wall: 0.003, square: square}
  lid:
    - {cylinder: [2.1*mouth, 2.1*mouth, [0.89*h, 1.01*h]]}
variants:
  screw top:
    weight: 3
    parts: [{revolve: [[0.88*r, 0], [r, 0.06*h], [r, 0.76*h], [mouth, 0.88*h], [mouth, h]]}, {use: lid}]
  open:
    weight: 2
    parts: [{use: body, sizes: {square: 0|0|0.5}}]
  squat:
    sizes: {h: r*(1.2..1.8)}
    parts: [{use: body, sizes: {square: 0}}, {use: lid}]
  biscuit:
    sizes: {r: 0.07..0.1, h: r*(1.7..2.4), mouth: 0.65*r}
    parts:
      - {revolve: [[0.7*r, 0], [r, 0.35*h], [0.95*r, 0.7*h], [mouth, h]], smooth: true}
      - {revolve: [[1.1*mouth, h], [0.1*r, 1.1*h], [0.2*r, 1.2*h], [0.05*r, 1.25*h]]}
  tall:
    weight: 2
    sizes: {r: 0.022..0.045, h: r*(3.5..4.8)}
    parts: [{revolve: [[0.9*r, 0], [r, 0.04*h], [r, 0.8*h], [mouth, 0.87*h], [mouth, h]], square: 0|0|0.6}, {use: lid}]
  clip top:
    sizes: {r: 0.045..0.06}
    parts:
      - {use: body, sizes: {square: 0.3}}
      - {revolve: [[1.1*mouth, 0.97*h], [1.1*mouth, 1.03*h], [0.8*mouth, 1.08*h]]}
      - {tube: [[0.012, -mouth, h], [0.012, -r - 0.008, 0.9*h], [0, -r - 0.004, 0.68*h]], radius: 0.002, mirror: x}
  earthenware:
    sizes: {r: 0.08..0.22, h: r*(2..2.8), mouth: r*(0.45..0.65)}
    parts: [{revolve: [[0, 0], [0.55*r, 0], [0.88*r, 0.3*h], [r, 0.62*h], [mouth, 0.9*h], [1.12*mouth, h]], wall: 0.06*r, smooth: true}]
