name: stepladder
aliases: [folding ladder]
parent: ladder
keywords: [climbing, steps, a frame, decorating, tool]
description: A flight of flat treads hinged to a prop, standing as an A.
sizes:
  h: 1.8..3.8
  w: 0.36..0.5
  spread: 0
  flare: 0
define:
  rails:
    - {tube: [[w/2 + flare, -spread, 0], [w/2, 0, h]], radius: 0.014, square: 1, flatten: [1, 2.2, 1], mirror: x}
  flight:
    - {use: rails}
    - {box: [w + 2*flare*(0.9 - 0.8*f), tread, 0.028], at: [0, -0.9*spread, 0.1*h], to: [0, -0.08*spread, 0.92*h], repeat: h/0.29}
variants:
  stepladder:
    weight: 3
    sizes: {h: 1..2.2, w: 0.3..0.4, spread: h*(0.22..0.32), flare: 0.05*h}
    parts:
      - {use: flight, sizes: {tread: 0.09}}
      - {use: rails, scale: [1, -1, 1]}
      - {box: [w + 0.06, 0.16, 0.04], at: [0, 0, h]}
      - {box: [w + 1.5*flare, 0.02, 0.03], at: [0, 0.75*spread, 0.25*h]}
      - {box: [0.01, spread, 0.02], at: [w/2 + flare/2, 0, h/2], mirror: x}
  double sided:
    sizes: {h: 1.2..2.6, spread: h*(0.2..0.3), flare: 0.04*h}
    parts: [{use: flight, sizes: {tread: 0.06}, mirror: y}]
  platform:
    sizes: {h: 0.6..1.3, spread: h*(0.3..0.4), flare: 0.03}
    parts:
      - {use: flight, sizes: {tread: 0.12}}
      - {use: rails, scale: [1, -1, 1]}
      - {box: [w, 0.28, 0.03], at: [0, 0, 0.95*h]}
      - {tube: [[w/2, 0, h], [w/2, 0.15, h + 0.5], [0, 0.15, h + 0.52]], radius: 0.016, mirror: x}
