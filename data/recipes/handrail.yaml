name: handrail
aliases: [banister, bannister, stair rail]
parent: rail
keywords: [fitting, stairs, balustrade, support, safety, corridor]
description: A rail at hand height, sloping beside stairs or level along a wall.
sizes: {l: 1.8..3.6, slope: 0.6..0.8, r: 0.02..0.028}
parts:
  - {tube: [[0, 0, 0.9], [l, 0, 0.9 + slope*l]], radius: r, square: 0|0|1}
define:
  brackets:
    - {tube: [[0, 0.08, -0.08], [0, 0, -0.08], [0, 0, 0]], radius: 0.01, at: [0.1*l, 0, 0.9 + 0.1*slope*l], to: [0.9*l, 0, 0.9 + 0.9*slope*l], repeat: 3}
variants:
  on the wall:
    weight: 2
    parts:
      - {use: brackets}
      - {tube: [[-0.25, 0.08, 0.9], [-0.25, 0, 0.9], [0, 0, 0.9]], radius: r}
  balusters:
    weight: 3
    parts:
      - {box: [0.03, 0.03, [0, 0.9]], to: [l, 0, slope*l], repeat: l/0.16}
      - {box: [0.09, 0.09, [-0.05, 1.05]], to: [l, 0, slope*l], repeat: 2}
      - {tube: [[0, 0, 0], [l, 0, slope*l]], radius: 0.025, square: 1}
  steel posts:
    weight: 2
    parts:
      - {cylinder: [2*r, 2*r, [0, 0.9]], to: [l, 0, slope*l], repeat: 3}
      - {tube: [[0, 0, 0.62], [l, 0, 0.62 + slope*l]], radius: 0.5*r, step: [0, 0, -0.22], repeat: 1|3}
  level:
    sizes: {slope: 0}
    parts:
      - {use: brackets}
