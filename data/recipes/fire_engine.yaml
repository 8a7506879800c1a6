name: fire engine
aliases: [fire truck]
parent: truck
keywords: [vehicle, emergency, firefighting, ladder, rescue]
description: A boxy truck with lockers along its sides and a ladder on top.
sizes: {l: 7.5..9.5, w: 2.4..2.5, h: 2.8..3.1, r: 0.52, tyre: 0.4, axles: 1, hoist: 0}
define:
  wheel:
    - {cylinder: [2*r, 2*r, tyre], turn: [0, 90, 0]}
parts:
  - {box: [w, [0, 2.7], [0.45, h - 0.1]], round: 0.18, taper: [0.95, 0.92]}
  - {box: [w, [2.8, l], [0.5, h - 0.2]], round: 0.06}
  - {use: wheel, at: [w/2 - 0.17, 1.4, r], mirror: x}
  - {use: wheel, at: [w/2 - 0.17, 0.76*l, r], step: [0, 1.3, 0], repeat: axles, mirror: x}
  - {box: [1.6, 0.25, 0.2], at: [0, 0.6, h]}
  - {box: [0.9, 1, [h - 0.3, h + 0.2]], at: [0, l - 0.8, 0]}
  - turn: [-hoist, 0, 0]
    at: [0, l - 0.4, h + 0.25]
    parts:
      - {box: [0.08, [-0.85*l, 0], 0.22], at: [0.38, 0, 0], mirror: x}
      - {box: [0.76, 0.06, 0.06], at: [0, -0.83*l, 0], to: [0, -0.2, 0], repeat: 12}
variants:
  pumper: {weight: 2}
  long ladder: {sizes: {l: 10..12, axles: 2}}
  ladder raised: {sizes: {hoist: 20..45}}
  bonneted:
    sizes: {h: 2.3..2.6}
    parts:
      - {box: [1.7, [-1.4, 0.2], [0.55, 1.6]], round: 0.25}
