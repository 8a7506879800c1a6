name: skateboard
keywords: [sport, skating, deck, wheels, longboard, cruiser]
description: A long, thin deck with rounded ends on two trucks and four small wheels.
sizes: {l: 0.76..0.84, w: 0.19..0.22, r: 0.026..0.03, kick: 15..22, axle: 0.27*l, z: 2*r + 0.035}
define:
  flat:
    - {box: [w, l - 1.5*w, 0.012], at: [0, 0, z]}
  kicked:
    - {extrude: [[-w/2, 0], [w/2, 0], [0.46*w, 0.4*w], [0.28*w, 0.68*w], [0, 0.76*w], [-0.28*w, 0.68*w], [-0.46*w, 0.4*w]], depth: 0.012, turn: [kick, 0, 0], at: [0, l/2 - 0.76*w, z]}
parts:
  - {cylinder: [2*r, 2*r, 1.25*r], turn: [0, 90, 0], at: [0.42*w, axle, r], mirror: xy}
  - {tube: [[-0.4*w, axle, r], [0.4*w, axle, r]], radius: 0.01, mirror: y}
  - {box: [0.05, 0.04, [r, z]], taper: 1.4, at: [0, axle, 0], mirror: y}
variants:
  street: {weight: 3, parts: [{use: flat}, {use: kicked, mirror: y}]}
  longboard:
    weight: 2
    sizes: {l: 0.95..1.2, w: 0.22..0.26, r: 0.035, axle: 0.33*l}
    parts: [{cylinder: [w, l, 0.014], square: 0.1..0.6, at: [0, 0, z]}]
  cruiser:
    sizes: {l: 0.56..0.7, w: 0.15..0.19, r: 0.031}
    parts: [{use: flat}, {use: kicked}, {use: kicked, sizes: {kick: 0}, turn: [0, 0, 180]}]
  old school:
    sizes: {w: 0.24..0.26, l: 0.74..0.8, r: 0.031}
    parts: [{use: flat}, {use: kicked}, {use: kicked, sizes: {kick: 4}, turn: [0, 0, 180]}]
