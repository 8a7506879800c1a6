name: juice carton
aliases: [juice box]
parent: carton
keywords: [packaging, drink, grocery, orange juice, brick pack]
description: An upright card brick with a screw cap or a straw, or a gabled carton.
sizes: {w: 0.07..0.095, d: 0.058..0.07, h: 0.165..0.22}
parts: [{box: [w, d, [0, h]], round: 0.003}]
variants:
  brick: {weight: 3, parts: [{cylinder: [0.027, 0.027, [h, h + 0.013]], at: [0.22*w, 0, 0]}]}
  with a straw:
    weight: 2
    sizes: {w: 0.048..0.062, d: 0.036..0.04, h: 0.085..0.12}
    parts: [{tube: [[0, 0, 0], [0, 0, 0.03], [0.025, 0, 0.042]], radius: 0.0022, at: [0.25*w, 0, h]}]
  gabled:
    weight: 2
    sizes: {d: w}
    parts:
      - {box: [w, d, [h, h + 0.4*d]], taper: [1, 0.03]}
      - {box: [w, 0.003, [h, h + 0.55*d]]}
      - {cylinder: [0.028, 0.028, 0.025], turn: [40, 0, 0], at: [0, -d/4, h + 0.2*d]}
  small brick: {sizes: {w: 0.048..0.062, d: 0.038, h: 0.085..0.12}}
