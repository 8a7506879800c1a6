name: ramp
keywords: [slope, incline, access, skate park, loading, wedge]
description: A sloping surface that rises from the ground to a higher edge.
sizes: {l: 1..4, w: l*(0.4..0.9), h: l*(0.18..0.45)}
define:
  wedge:
    - {extrude: [[-l/2, 0], [l/2, 0], [l/2, h]], plane: yz, depth: w}
variants:
  wedge:
    weight: 3
    parts:
      - {use: wedge}
  with landing:
    weight: 2
    parts:
      - {use: wedge}
      - {box: [w, [l/2, l*(0.7..0.95)], [0, h]]}
  quarter pipe:
    sizes: {h: l*(0.55..0.75)}
    parts:
      - {extrude: [[-l/2, 0], [l/2, 0], [l/2, h], [0.28*l, h], [0.22*l, 0.6*h], [0.06*l, 0.28*h], [-0.18*l, 0.08*h]], plane: yz, depth: w}
  with handrails:
    sizes: {l: 3..6, w: 1.2..1.5, h: 0.12*l}
    parts:
      - {use: wedge}
      - {tube: [[w/2, -l/2, 0], [w/2, -l/2, 0.9], [w/2, l/2, h + 0.9], [w/2, l/2, h]], radius: 0.025, mirror: x}
      - {tube: [[w/2, 0, h/2], [w/2, 0, h/2 + 0.9]], radius: 0.025, mirror: x}
  on legs:
    parts:
      - {tube: [[0, -l/2, 0], [0, l/2, h]], radius: 0.025, square: 1, flatten: [w/0.05, 1, 1]}
      - {box: [0.07, 0.07, [0, h]], at: [0.45*w, 0.48*l, 0], mirror: x}
