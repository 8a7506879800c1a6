name: spotlight
aliases: [spot lamp]
parent: light
keywords: [lighting, stage, studio, theatre, floodlight, track light]
description: A can-shaped lamp that pivots in a yoke.
sizes: {r: 0.07..0.12, l: r*(2.2..3.2), tilt: 60..110}
define:
  can:
    - {revolve: [[0, -l/2], [0.7*r, -0.47*l], [r, -0.25*l], [r, l/2], [0.9*r, l/2], [0.88*r, 0.35*l], [0, 0.37*l]], turn: [tilt, 0, 0]}
  yoke:
    - {tube: [[0.9*r, 0, 0], [1.15*r, 0, 0], [1.15*r, 0, 1.9*r], [0, 0, 1.9*r]], radius: 0.07*r, flatten: [1, 2.5, 1], square: 1, mirror: x}
  doors:
    - {turn: [tilt, 0, 0], parts: [{box: [1.7*r, 0.003, [0, 1.1*r]], turn: [-35, 0, 0], at: [0, 0.95*r, l/2], around: 4}]}
variants:
  hanging:
    weight: 2
    sizes: {tilt: 100..140}
    parts:
      - {use: can}
      - {use: yoke}
      - {cylinder: [0.4*r, 0.4*r, [1.9*r, 2.4*r]]}
  barn doors:
    weight: 2
    parts:
      - {use: can}
      - {use: yoke}
      - {use: doors}
  on a base:
    weight: 2
    sizes: {tilt: 40..80}
    parts:
      - {use: can}
      - {use: yoke, scale: [1, 1, -1]}
      - {cylinder: [2.2*r, 2.2*r, [-2.15*r, -1.9*r]]}
  on a tripod:
    parts:
      - {use: can}
      - {use: doors, chance: 0.6}
      - {use: yoke, scale: [1, 1, -1]}
      - {cylinder: [0.03, 0.03, [-1.1, -1.9*r]]}
      - {tube: [[0, 0, -0.95], [0.4, 0, -1.4]], radius: 0.012, around: 3}
  ceiling:
    sizes: {r: 0.03..0.045, tilt: 120..160}
    parts:
      - {use: can}
      - {cylinder: [0.014, 0.014, [0, 0.09]]}
      - {cylinder: [0.09, 0.09, [0.09, 0.11]]}
