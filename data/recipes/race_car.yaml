name: race car
aliases: [racing car, racecar]
parent: car
keywords: [vehicle, motorsport, formula one, track, go-kart]
description: A very low, slim body between exposed wheels, with wings at both ends.
sizes: {l: 4.4..5.4, w: 1.8..2, r: 0.33, tyre: 0.38, wings: 1}
define:
  wheel:
    - {cylinder: [2*r, 2*r, tyre], turn: [0, 90, 0]}
parts:
  - {tube: [[0, -l/2, 0.22], [0, -0.15*l, 0.38], [0, 0.15*l, 0.42], [0, 0.45*l, 0.35]], radius: [0.08, 0.28, 0.35, 0.15], square: 0.3}
  - {use: wheel, at: [w/2 - tyre/2, -0.3*l, r], to: [w/2 - tyre/2, 0.35*l, r], repeat: 2, mirror: x}
  - {box: [w - tyre, 0.12, 0.04], at: [0, -0.3*l, r], to: [0, 0.35*l, r], repeat: 2}
  - {ellipsoid: [0.26, 0.28, 0.28], at: [0, 0, 0.75]}
  - when: wings
    parts:
      - {box: [0.92*w, 0.45, 0.04], at: [0, -0.47*l, 0.12]}
      - {box: [1, 0.4, 0.05], at: [0, 0.46*l, 0.92]}
      - {box: [0.03, 0.5, [0.35, 0.97]], at: [0.5, 0.46*l, 0], mirror: x}
      - {box: [1.35, 0.33*l, [0.1, 0.52]], round: 0.14, at: [0, 0.1*l, 0]}
      - {extrude: [[0.05*l, 0.5], [0.06*l, 0.98], [0.38*l, 0.5]], plane: yz, depth: 0.25}
variants:
  formula: {weight: 3}
  vintage: {sizes: {l: 3.7..4.1, w: 1.5, tyre: 0.17, wings: 0}}
  prototype:
    sizes: {l: 4.6}
    parts:
      - {box: [w, 0.92*l, [0.08, 0.62]], round: 0.22}
      - {ellipsoid: [1, 2, 0.8], at: [0, 0, 0.62]}
      - {box: [w, 0.35, 0.04], at: [0, 0.46*l, 1]}
