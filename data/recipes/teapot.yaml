name: teapot
parent: pot
keywords: [tableware, tea, brewing, china, spout]
description: A round, lidded pot with a curved spout opposite its handle.
sizes:
  r: 0.065..0.095
  h: r*(1.4..1.8)
define:
  belly:
    - {revolve: [[0.6*r, 0], [0.93*r, 0.22*h], [r, 0.48*h], [0.82*r, 0.8*h], [0.45*r, h]], smooth: true}
  ear:
    - {tube: [[-0.75*r, 0, 0.8*h], [-1.4*r, 0, 0.85*h], [-1.6*r, 0, 0.58*h], [-1.3*r, 0, 0.3*h], [-0.85*r, 0, 0.22*h]], radius: 0.085*r, smooth: true}
parts:
  - {revolve: [[0.48*r, h], [0.12*r, 1.07*h], [0.07*r, 1.11*h], [0.15*r, 1.17*h], [0.05*r, 1.22*h]]}
  - {tube: [[0.75*r, 0, 0.32*h], [1.25*r, 0, 0.45*h], [1.42*r, 0, 0.78*h], [r*(1.6..1.85), 0, 0.97*h]], radius: [0.25*r, 0.08*r], smooth: true}
variants:
  round:
    weight: 3
    parts: [{use: belly}, {use: ear}]
  squat:
    weight: 2
    sizes: {h: r*(1..1.3)}
    parts: [{use: belly}, {use: ear}]
  top handled:
    sizes: {h: r*(1..1.5)}
    parts: [{use: belly}, {ring: 0.75*r, radius: 0.06*r, sweep: 180, scale: [1, 1.2..1.7, 1], turn: [90, 0, 0], at: [0, 0, 0.8*h]}]
  tall:
    sizes: {h: r*(2..2.7)}
    parts: [{revolve: [[0.9*r, 0], [r, 0.1*h], [0.78*r, 0.9*h], [0.45*r, h]]}, {use: ear}]
  drum:
    parts: [{revolve: [[0.88*r, 0], [0.92*r, 0.05*h], [0.88*r, 0.92*h], [0.45*r, h]]}, {use: ear}]
  footed pear:
    sizes: {h: r*(1.8..2.1)}
    parts: [{revolve: [[0.6*r, -0.12*h], [0.4*r, 0], [r, 0.28*h], [0.8*r, 0.72*h], [0.45*r, h]], smooth: true}, {use: ear}]
