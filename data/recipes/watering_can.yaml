name: watering can
aliases: [watering pot]
keywords: [garden, plants, water, spout, tool]
description: A vessel with a long, slanting spout and a looped handle.
sizes:
  r: 0.08..0.12
  h: r*(1.9..2.7)
  reach: r*(2.8..3.8)
define:
  spout:
    - {tube: [[0.7*r, 0, 0.15*h], [reach, 0, h]], radius: [0.22*r, 0.1*r]}
    - {tube: [[reach, 0, h], [reach + 0.035, 0, h + 0.03]], radius: [0.1*r, 0.4*r], chance: 0.75}
variants:
  metal:
    weight: 2
    parts:
      - {revolve: [[0, 0], [r, 0], [r, h], [0.6*r, 1.05*h]], wall: 0.003}
      - {use: spout}
      - {ring: r, radius: 0.007, sweep: 180, turn: [90, 0, 90], at: [0, 0, h]}
      - {ring: 0.36*h, radius: 0.008, sweep: 180, turn: [90, -90, 0], at: [-r, 0, 0.55*h]}
  plastic:
    weight: 2
    parts:
      - {box: [2.4*r, 1.4*r, [0, h]], round: 0.4*r, taper: 0.85}
      - {use: spout}
      - {tube: [[0.7*r, 0, 0.95*h], [0, 0, 1.35*h], [-1.4*r, 0, 1.15*h], [-1.7*r, 0, 0.65*h], [-1.1*r, 0, 0.25*h]], radius: 0.013, smooth: true}
  indoor:
    sizes: {r: 0.055..0.075, h: r*(1.5..2.1)}
    parts:
      - {revolve: [[0, 0], [r, 0], [0.8*r, h], [0.5*r, h]], wall: 0.002}
      - {tube: [[0.9*r, 0, 0.15*h], [0.55*reach, 0, 0.6*h], [0.85*reach, 0, 1.25*h], [1.1*reach, 0, 1.3*h]], radius: 0.006, smooth: true}
      - {tube: [[0.6*r, 0, h], [-0.3*r, 0, 1.55*h], [-1.6*r, 0, 1.1*h], [-0.95*r, 0, 0.2*h]], radius: 0.005, smooth: true}
  long reach: {sizes: {h: r*(1.5..1.9), reach: r*(4.5..5.5)}, parts: [{revolve: [[0, 0], [r, 0], [r, h], [0.5*r, h], [0.5*r, 1.3*h]], wall: 0.003}, {use: spout}, {tube: [[0.75*reach, 0, 0.77*h], [0, 0, 1.5*h], [-1.6*r, 0, 1.1*h], [-r, 0, 0.2*h]], radius: 0.008, smooth: true}]}
  oval: {parts: [{revolve: [[0, 0], [r, 0], [r, h], [0.6*r, h]], wall: 0.003, scale: [1.3, 0.8, 1]}, {use: spout}, {tube: [[r, 0, h], [0, 0, 1.45*h], [-1.7*r, 0, 1.05*h], [-1.3*r, 0, 0.2*h]], radius: 0.009, smooth: true}]}
