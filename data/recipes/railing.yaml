name: railing
aliases: [railings]
keywords: [handrail, guard, banister, balcony, stairs, safety]
description: A waist-high handrail on posts, with bars or rails beneath.
sizes: {w: 1.5..3.5, h: 0.9..1.1, r: 0.018..0.028, rise: 0}
define:
  run:
    - {tube: [[-w/2, 0, 0], [-w/2, 0, h], [w/2, 0, h + rise], [w/2, 0, rise]], radius: r}
  bars:
    - {tube: [[-w/2, 0, 0.1], [w/2, 0, 0.1 + rise]], radius: 0.7*r}
    - {box: [0.016, 0.016, [0.1, h]], at: [-0.45*w, 0, 0.05*rise], to: [0.45*w, 0, 0.95*rise], repeat: w/0.15}
  rails:
    - {tube: [[-w/2, 0, 0], [w/2, 0, rise]], radius: 0.8*r, at: [0, 0, 0.25*h], to: [0, 0, 0.75*h], repeat: 1|2|3}
    - {tube: [[0, 0, rise/2], [0, 0, h + rise/2]], radius: r}
variants:
  barred:
    weight: 3
    parts:
      - {parts: [{use: run}, {use: bars}]}
  tubular:
    weight: 2
    parts:
      - {parts: [{use: run}, {use: rails}]}
  stair:
    weight: 2
    sizes: {rise: w*(0.5..0.7)}
    parts:
      - {use: run}
      - {one_of: [{use: bars}, {use: rails}]}
  corner:
    sizes: {w: 1.2..2}
    parts:
      - {parts: [{use: run}, {use: rails}], at: [0, -w/2, 0], around: 2, arc: 90}
  glazed:
    parts:
      - {use: run}
      - {box: [0.9*w, 0.012, [0.1, 0.88*h]]}
      - {box: [w, 0.02, 0.04], at: [0, 0, 0.25], to: [0, 0, 0.75], repeat: 2}
  crossed:
    sizes: {w: 1.2..2, r: 0.04}
    parts:
      - {use: run}
      - {tube: [[-w/2, 0, 0.1], [w/2, 0, h]], radius: 0.025, square: 1, mirror: x}
