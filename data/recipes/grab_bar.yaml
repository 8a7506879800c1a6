name: grab bar
aliases: [grab rail]
parent: rail
keywords: [fitting, bathroom, accessible, safety, wall, support]
description: A stout tube that turns in to a round flange at each end.
sizes: {l: 0.35..1.05, r: 0.016..0.019}
define:
  end:
    - {tube: [[0, 0, 0], [0, -0.04, 0], [-0.015, -0.06, 0], [-0.04, -0.065, 0]], radius: r}
    - {cylinder: [0.08, 0.08, 0.01], turn: [90, 0, 0]}
  straight:
    - {use: end, at: [l/2, 0, 0], mirror: x}
    - {tube: [[0.04 - l/2, -0.065, 0], [l/2 - 0.04, -0.065, 0]], radius: r}
variants:
  level:
    weight: 3
    parts:
      - {use: straight}
  upright:
    weight: 2
    sizes: {l: 0.3..0.7}
    parts:
      - {use: straight, turn: [0, 90|90|45, 0]}
  angled:
    sizes: {l: 0.4..0.7}
    parts:
      - {use: end, at: [l, 0, 0]}
      - {use: end, turn: [0, -90, 0], at: [0, 0, l]}
      - {tube: [[l - 0.04, -0.065, 0], [0.04, -0.065, 0], [0, -0.065, 0.04], [0, -0.065, l - 0.04]], radius: r}
  drop down:
    parts:
      - {box: [0.1, 0.015, 0.28]}
      - {tube: [[0, 0, 0.08], [0, -0.68, 0.08], [0, -0.74, 0.04], [0, -0.74, 0]], radius: r, mirror: z}
