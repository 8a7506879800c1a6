name: milk carton
parent: carton
keywords: [packaging, dairy, drink, grocery, gable top]
description: An upright card box with a gabled, sloping or flat top.
sizes:
  w: 0.068..0.098
  d: w
  h: w*(1.8..2.8)
define:
  gable:
    - {box: [w, d, [h, h + 0.4*d]], taper: [1, 0.03]}
    - {box: [w, 0.003, [h, h + 0.4*d + 0.015]]}
    - {cylinder: [0.028, 0.028, 0.025], turn: [40, 0, 0], at: [0, -d/4, h + 0.2*d], chance: 0.6}
parts:
  - {box: [w, d, [0, h]], corner: 0.003}
variants:
  gabled:
    weight: 3
    parts: [{use: gable}]
  brick:
    weight: 2
    sizes: {d: w*(0.6..0.8), h: w*(1.7..2.3)}
    parts: [{cylinder: [0.026, 0.026, [h, h + 0.012]], at: [0.25*w, 0, 0]}]
  small:
    sizes: {h: w*(0.9..1.4)}
    parts: [{use: gable}]
  sloped:
    parts:
      - {extrude: [[-d/2, h], [d/2, h], [d/2, h + 0.02]], plane: yz, depth: w}
      - {cylinder: [0.032, 0.032, 0.03], turn: [14, 0, 0], at: [0, 0, h + 0.012]}
  opened:
    parts: [{use: gable}, {extrude: [[0.3*w, h], [0.5*w, h], [0.75*w, h + 0.4*d + 0.012], [0.3*w, h + 0.4*d + 0.012]], plane: xz, depth: 0.3*d}]
