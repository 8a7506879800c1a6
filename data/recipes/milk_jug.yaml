name: milk jug
parent: jug
keywords: [gallon, dairy, plastic, grocery, milk bottle, packaging, creamer]
description: A squarish plastic jug with a moulded handle and a screw cap, or a small table pitcher.
sizes: {w: 0.145..0.155, d: w, h: 0.24..0.26}
define:
  plastic:
    - {revolve: [[0.46*w, 0], [w/2, 0.05*h], [w/2, 0.6*h], [0.4*w, 0.76*h], [0.018, 0.92*h]], square: 0.65, scale: [1, d/w, 1]}
    - {box: [[0.12*w, w], 2*w, [0.48*h, 0.82*h]], round: 0.015, cut: true}
    - {tube: [[0.01, 0, 0.87*h], [0.38*w, 0, 0.76*h], [0.4*w, 0, 0.44*h]], radius: 0.013}
    - {cylinder: [0.038, 0.038, [0.88*h, h]]}
variants:
  gallon: {weight: 2, parts: [{use: plastic}]}
  half gallon: {weight: 2, sizes: {w: 0.105..0.125, d: 0.08..0.1}, parts: [{use: plastic}]}
  table:
    weight: 2
    sizes: {h: 0.08..0.14, r: 0.42*h}
    parts:
      - {revolve: [[0, 0], [0.75*r, 0], [r, 0.3*h], [0.72*r, 0.8*h], [0.8*r, h]], wall: 0.003, smooth: true}
      - {tube: [[-0.72*r, 0, 0.85*h], [-1.5*r, 0, 0.8*h], [-1.45*r, 0, 0.45*h], [-0.95*r, 0, 0.28*h]], radius: 0.004, smooth: true}
      - {extrude: [[0.7*r, 0.8*h], [1.1*r, 1.02*h], [0.72*r, h]], plane: xz, depth: 0.14*h}
  pint: {sizes: {w: 0.08..0.095, d: 0.065, h: 0.17..0.2}, parts: [{use: plastic}]}
