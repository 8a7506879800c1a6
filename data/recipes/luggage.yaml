name: luggage
aliases: [baggage]
keywords: [travel, airport, holiday, holdall, trunk, carry-on]
description: A case, holdall or trunk for travel, or a set of cases.
sizes: {w: 0.34..0.52, h: w*(1.35..1.6), d: w*(0.5..0.65)}
define:
  grip:
    - {tube: [[-0.07, 0, h - 0.01], [-0.055, 0, h + 0.035], [0.055, 0, h + 0.035], [0.07, 0, h - 0.01]], radius: 0.009}
  wheeled case:
    - {box: [w, d, [0.05, h]], round: 0.03..0.06}
    - {cylinder: [0.06, 0.06, 0.04], turn: [0, 90, 0], at: [w/2 - 0.05, d/2 - 0.045, 0.03], mirror: xy}
    - {tube: [[-0.08, 0, 0], [-0.08, 0, 0.4], [0.08, 0, 0.4], [0.08, 0, 0]], radius: 0.011, at: [0, d/2 - 0.03, h - 0.02], chance: 0.6}
    - {use: grip}
variants:
  wheeled case: {weight: 4, parts: [{use: wheeled case}]}
  holdall:
    weight: 2
    sizes: {w: 0.5..0.8, d: 0.26..0.36, h: 0.26..0.36}
    parts:
      - {ellipsoid: [w, d, [0, h]], square: 0.5..0.75}
      - {tube: [[-0.1, 0, -0.04], [-0.07, 0, 0.1], [0.07, 0, 0.1], [0.1, 0, -0.04]], radius: 0.009, smooth: true, at: [0, 0.2*d, h], mirror: y}
  hand case:
    weight: 2
    sizes: {w: 0.5..0.75, h: w*(0.6..0.75), d: w*(0.22..0.35)}
    parts: [{box: [w, d, [0, h]], round: 0.015..0.04}, {use: grip}]
  set:
    sizes: {w: 0.46..0.54}
    parts: [{use: wheeled case, scale: 1 - 0.17*i, step: [0.95*w, -0.05, 0], repeat: 2|3}]
  trunk:
    sizes: {w: 0.75..1.05, d: 0.45..0.55, h: 0.35..0.55}
    parts:
      - {box: [w, d, [0, h]], round: 0.02}
      - {box: [0.05, d + 0.02, [0, h + 0.01]], at: [0.28*w, 0, 0], mirror: x}
