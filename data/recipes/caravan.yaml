name: caravan
aliases: [camper trailer, travel trailer]
parent: trailer
keywords: [vehicle, camping, holiday, camper, motorhome]
description: A rounded cabin on wheels, with a drawbar.
sizes: {l: 4..6, w: 2.1..2.35, h: 2.4..2.65, r: 0.33, tyre: 0.22, axles: 1}
define:
  wheel:
    - {cylinder: [2*r, 2*r, tyre], turn: [0, 90, 0]}
parts:
  - {use: wheel, at: [w/2 - 0.08, 0.05*l, r], step: [0, 0.75, 0], repeat: axles, mirror: x}
  - {tube: [[0.3*w, -0.4*l, 0.45], [0, -l/2 - 1.1, 0.45], [0, -l/2 - 1.1, 0]], radius: 0.045, square: 1, mirror: x}
variants:
  touring:
    weight: 2
    parts:
      - {extrude: [[-0.47*l, 0.4], [-l/2, 1.2], [-0.4*l, h - 0.15], [-0.3*l, h], [0.44*l, h], [l/2, h - 0.3], [l/2, 0.4]], plane: yz, depth: w}
  rounded:
    sizes: {l: 5.5..7.5, axles: 2}
    parts:
      - {box: [w, l, [0.35, h]], round: 0.7}
  teardrop:
    sizes: {l: 2.5..3.2, w: 1.5, h: 1.65}
    parts:
      - {extrude: [[-0.45*l, 0.4], [-l/2, 1], [-0.25*l, h], [0.2*l, 0.9*h], [l/2, 0.55], [0.3*l, 0.38]], plane: yz, depth: w, smooth: true}
