name: train
aliases: [railway train]
keywords: [vehicle, railway, railroad, carriage, subway, rolling stock]
description: A very long, narrow body on rows of small wheels, alone or with carriages.
sizes: {l: 16..22, w: 2.8..3.1, h: 3.7..4.2, cars: 1}
define:
  bogie:
    - {box: [2, 3, [0.35, 1.1]]}
    - {cylinder: [1, 1, 0.2], turn: [0, 90, 0], at: [1.05, 1.1, 0.5], mirror: xy}
  chassis:
    - {use: bogie, at: [0, 0.33*l, 0], mirror: y}
    - {box: [0.85*w, 0.3*l, [0.35, 1.1]]}
  carriage:
    - {use: chassis}
    - {box: [w, l, [1, h]], round: 0.5}
variants:
  electric:
    weight: 2
    parts:
      - {use: carriage}
      - {tube: [[0, 0.25*l, h], [0, 0.25*l + 1.2, h + 0.6], [0, 0.25*l, h + 1.2]], radius: 0.07, mirror: y}
  diesel:
    weight: 2
    parts:
      - {use: chassis}
      - {box: [w, l, [1.1, 1.5]]}
      - {box: [0.65*w, [-0.3*l, 0.46*l], [1.5, h]], round: 0.2}
      - {box: [w, [-0.36*l, -0.2*l], [1.5, h + 0.3]], round: 0.25}
      - {box: [0.65*w, [-0.47*l, -0.3*l], [1.5, 2.8]], round: 0.2}
  steam:
    weight: 2
    sizes: {l: 8..12}
    parts:
      - {box: [w, [0, l], [1.2, 1.5]]}
      - {tube: [[0, 0.6, 2.4], [0, 0.75*l, 2.4]], radius: 0.9}
      - {box: [w, [0.72*l, l], [1.5, h]], round: 0.2}
      - {cylinder: [0.55, 0.55, [3, h + 0.3]], taper: 1..1.7, at: [0, 1.4, 0]}
      - {ellipsoid: [0.8, 0.8, 1.3], at: [0, 0.42*l, 3.3]}
      - {cylinder: [1.6, 1.6, 0.2], turn: [0, 90, 0], at: [1, 0.22*l, 0.8], to: [1, 0.82*l, 0.8], repeat: l/2.8, mirror: x}
      - {box: [w, [-0.6, 1.2], [0.2, 1.2]], taper: 0.5}
  high speed:
    parts:
      - {use: carriage}
      - {ellipsoid: [w, 9..13, [0.6, h - 0.1]], square: 0.3, at: [0, 0.6 - l/2, 0]}
  coupled:
    sizes: {l: 12..17, cars: 2|3}
    parts: [{use: carriage, step: [0, l + 0.4, 0], repeat: cars}]
