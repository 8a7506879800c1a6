name: spray bottle
aliases: [trigger sprayer]
parent: bottle
keywords: [cleaning, household, mister, atomizer, window cleaner]
description: A bottle topped by a trigger or pump nozzle.
sizes:
  r: 0.036..0.052
  h: 0.17..0.23
define:
  trigger:
    - {cylinder: [0.032, 0.032, [h - 0.01, h + 0.025]]}
    - {extrude: [[-0.035, 0.02], [0.02, 0.025], [0.06, 0.04], [0.06, 0.056], [-0.02, 0.06]], plane: xz, depth: 0.024, at: [0, 0, h]}
    - {tube: [[0.03, 0, h + 0.035], [0.036, 0, h], [0.052, 0, h - 0.022]], radius: 0.005}
variants:
  flat:
    weight: 3
    parts:
      - {revolve: [[r, 0], [1.08*r, 0.15*h], [r, 0.5*h], [0.48*r, 0.75*h], [0.018, h]], smooth: true, square: 0.3, scale: [1, 0.55..0.7, 1]}
      - {use: trigger}
  round:
    weight: 2
    sizes: {h: 0.13..0.21}
    parts: [{revolve: [[r, 0], [r*(0.8..1), 0.62*h], [0.016, 0.88*h], [0.014, h]]}, {use: trigger}]
  pump:
    sizes: {r: 0.02..0.032, h: 0.1..0.15}
    parts:
      - {revolve: [[r, 0], [r, 0.88*h], [0.012, h], [0.012, h + 0.018], [0.007, h + 0.018], [0.007, h + 0.04]]}
      - {tube: [[0, 0, h + 0.035], [0.012..0.035, 0, h + 0.034]], radius: 0.005}
  mister:
    sizes: {r: 0.045..0.06, h: 0.1..0.14}
    parts: [{revolve: [[0.75*r, 0], [r, 0.3*h], [0.65*r, 0.7*h], [0.015, h]], smooth: true}, {use: trigger}]
  offset neck:
    parts:
      - {extrude: [[-0.025, 0], [1.6*r, 0], [1.7*r, 0.45*h], [0.018, 0.68*h], [0.014, h], [-0.014, h], [-0.03, 0.55*h]], plane: xz, depth: 0.045, taper: 0.9}
      - {use: trigger}
