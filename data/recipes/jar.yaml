name: jar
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
