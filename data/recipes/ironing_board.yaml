name: ironing board
keywords: [laundry, ironing, folding, clothes, household]
description: A long, narrow board with a tapered nose, on crossed legs.
sizes: {l: 1.1..1.35, w: 0.33..0.45, h: 0.78..0.94}
define:
  board:
    - {extrude: [[-l/2, -w/2], [0.15*l, -w/2], [0.35*l, -0.36*w], [0.47*l, -0.16*w], [l/2, 0], [0.47*l, 0.16*w], [0.35*l, 0.36*w], [0.15*l, w/2], [-l/2, w/2]], depth: [h - 0.03, h]}
  legs:
    - {tube: [[-0.3*l, 0.07, h - 0.03], [0.33*l, 0.07, 0.015], [0.33*l, 0.55*w, 0.015]], radius: 0.012, mirror: y}
    - {tube: [[0.22*l, 0.04, h - 0.03], [-0.4*l, 0.04, 0.015], [-0.4*l, 0.6*w, 0.015]], radius: 0.012, mirror: y}
variants:
  standing:
    weight: 3
    parts:
      - {use: board}
      - {use: legs}
  with iron rest:
    weight: 2
    parts:
      - {use: board}
      - {use: legs}
      - {box: [[-l/2 - 0.22, -l/2], 0.75*w, 0.012], at: [0, 0, h - 0.025]}
  folded:
    weight: 2
    sizes: {h: 0.07}
    parts:
      - {turn: [0, -84, 90], parts: [{use: board}, {use: legs, at: [-0.2*l, 0, 0]}]}
  tabletop:
    sizes: {l: 0.7..0.8, w: 0.3, h: 0.13}
    parts:
      - {use: board}
      - {tube: [[0.25*l, 0.08, h - 0.02], [0.3*l, 0.13, 0], [0.3*l, 0, 0]], radius: 0.006, mirror: xy}
