name: coffee pot
parent: pot
keywords: [kitchen, coffee, serving, moka pot, french press, percolator, cafetiere]
description: A tall or globular lidded pot with a handle and a spout or lip.
sizes: {r: 0.05..0.065, h: 0.16..0.22}
define:
  grip: [{tube: [[-0.7*r, 0, 0.88*h], [-r - 0.04, 0, 0.86*h], [-r - 0.04, 0, 0.4*h], [-0.9*r, 0, low*h]], radius: 0.008}]
  knob: [{revolve: [[0.75*r, h], [0.005, h + 0.015], [0.012, h + 0.03], [0.005, h + 0.038]]}]
variants:
  glass jug:
    weight: 2
    sizes: {r: 0.07..0.08, h: 0.14..0.17}
    parts: [{revolve: [[0.8*r, 0], [r, 0.15*h], [r, 0.45*h], [0.7*r, 0.82*h], [0.76*r, h]]}, {use: grip, sizes: {low: 0.3}}, {tube: [[0.6*r, 0, 0.85*h], [0.95*r, 0, 0.98*h]], radius: [0.018, 0.006]}]
  spouted:
    weight: 2
    parts: [{revolve: [[r, 0], [1.1*r, 0.15*h], [0.72*r, h]]}, {use: knob}, {use: grip, sizes: {low: 0.25}}, {tube: [[0.9*r, 0, 0.25*h], [1.5*r, 0, 0.45*h], [1.6*r, 0, 0.8*h], [2*r, 0, 0.95*h]], radius: [0.015, 0.006], smooth: true}]
  moka:
    parts:
      - {revolve: [[r, 0], [0.7*r, 0.42*h], [0.7*r, 0.5*h], [r, h]]}
      - {use: knob}
      - {tube: [[-0.9*r, 0, 0.93*h], [-r - 0.03, 0, 0.93*h], [-r - 0.035, 0, 0.55*h]], radius: 0.008}
      - {tube: [[0.7*r, 0, 0.8*h], [1.2*r, 0, 0.98*h]], radius: [0.014, 0.005]}
  press: {parts: [{cylinder: [1.75*r, 1.75*r, [0, h]]}, {use: knob}, {use: grip, sizes: {low: 0.25}}, {tube: [[0, 0, h], [0, 0, h + 0.07]], radius: [0.002, 0.002, 0.008], ends: round}]}
