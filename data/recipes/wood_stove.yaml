name: wood stove
aliases: [woodburner, wood burning stove]
parent: heater
keywords: [heating, fire, cast iron, flue, cabin, potbelly stove]
description: An iron firebox on legs, with a door and a flue pipe.
sizes: {w: 0.42..0.68, d: 0.36..0.48, h: 0.6..0.78, flue: 0.3..1.1}
parts:
  - {cylinder: [0.14, 0.14, [h - 0.05, h + flue]], at: [0, 0.15*d, 0]}
define:
  legs:
    - {tube: [[0.36*w, 0.34*d, 0.17], [0.45*w, 0.45*d, 0]], radius: [0.035, 0.018], mirror: xy}
  door:
    - {box: [0.72*w, 0.05, 0.34], at: [0, -d/2, 0]}
    - {box: [0.55*w, 0.04, 0.22], at: [0, -d/2 - 0.025, 0], cut: true}
    - {box: [0.02, 0.09, 0.12], at: [0.33*w, -d/2 - 0.02, 0]}
variants:
  box:
    weight: 3
    parts:
      - {box: [w, d, [0.15, h]]}
      - {box: [w + 0.05, d + 0.06, 0.025], at: [0, 0, 0.15], to: [0, 0, h], repeat: 2}
      - {use: legs}
      - {use: door, at: [0, 0, h/2 + 0.08]}
  potbelly:
    weight: 2
    sizes: {w: 0.45, d: w, h: 0.8..0.95}
    parts:
      - {revolve: [[0.22, 0.14], [0.2, 0.26], [0.16, 0.3], [0.25, 0.55*h], [0.28, 0.56*h], [0.25, 0.6*h], [0.15, 0.92*h], [0.21, 0.94*h], [0.21, h]]}
      - {use: legs}
      - {box: [0.18, 0.1, 0.16], at: [0, -0.19, 0.72*h]}
  cylinder:
    sizes: {w: 0.48, d: w, h: 1..1.25}
    parts:
      - {cylinder: [w, d, [0, h]]}
      - {box: [0.32, 0.3, [0.45*h, 0.85*h]], at: [0, -d/2, 0], cut: true}
  over a log store:
    sizes: {h: 0.9..1}
    parts:
      - {box: [w, d, [0, h]]}
      - {box: [w - 0.05, [-1, 0.4*d], [0.03, 0.36]], cut: true}
      - {use: door, at: [0, 0, 0.68]}
