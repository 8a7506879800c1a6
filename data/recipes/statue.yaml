name: statue
keywords: [sculpture, monument, figure, memorial, marble, bronze, idol]
description: A sculpted figure on a plinth.
sizes: {size: 0.8..1.6, hoist: 0..40, plinth: 0.15..0.5}
define:
  figure:
    - {revolve: [[0.1, 0.84], [0.18, 0.94], [0.15, 1.1], [0.19, 1.35], [0.16, 1.44], [0.05, 1.52]], smooth: true, scale: [1.05, 0.7, 1]}
    - {ellipsoid: [0.18, 0.21, 0.27], at: [0, -0.01, 1.63]}
    - {tube: [[0.2, 0, 1.41], [0.27, 0.02, 1.12], [0.25, -0.2..0, 0.87]], radius: [0.058, 0.038], ends: round}
    - {tube: [[0, 0, 0], [-0.05, 0, -0.29], [-0.03, -0.15, -0.53]], radius: [0.058, 0.038], ends: round, turn: [-hoist, 10, 0], at: [-0.2, 0, 1.41]}
    - {tube: [[0.09, 0, 0.92], [0.11, -0.1..0, 0.5], [0.12, -0.1..0.1, 0.04]], radius: [0.095, 0.065, 0.05], ends: round, mirror: x, vary: true}
  plinth:
    - {box: [w, d, [-plinth, 0]]}
    - {box: [1.2*w, d + 0.2*w, 0.1], at: [0, 0, -plinth], to: [0, 0, -0.05], repeat: 2}
  robe:
    - {revolve: [[0.32, 0], [0.24, 0.6], [0.2, 1.1], [0.24, 1.38], [0.08, 1.5]], scale: [1, 0.8, 1]}
variants:
  standing:
    weight: 2
    parts:
      - {parts: [{use: figure}, {use: plinth, sizes: {w: 0.55, d: 0.5}}], scale: size}
  robed:
    weight: 2
    sizes: {hoist: 0..150}
    parts:
      - {parts: [{use: figure}, {use: robe}, {cylinder: [0.8, 0.75, [-plinth, 0]]}], scale: size}
  monument:
    weight: 2
    sizes: {plinth: 1..1.8, hoist: 20..160}
    parts:
      - {parts: [{use: figure}, {use: robe, chance: 0.4}, {use: plinth, sizes: {w: 0.75, d: 0.75}}], scale: size}
  seated:
    parts:
      - scale: size
        parts:
          - {use: plinth, sizes: {w: 0.8, d: 1}}
          - {box: [0.7, [-0.15, 0.4], [0, 0.5]]}
          - {ellipsoid: [0.46, 0.32, [0.4, 1.2]], square: 0.4, at: [0, 0.15, 0]}
          - {ellipsoid: [0.19, 0.22, 0.27], at: [0, 0.1, 1.28]}
          - {tube: [[0.1, 0.1, 0.56], [0.14, -0.32, 0.56], [0.13, -0.36, 0.05]], radius: [0.11, 0.07], ends: round, mirror: x}
          - {tube: [[0.23, 0.15, 1.05], [0.29, 0.1, 0.75], [0.18, -0.22, 0.68]], radius: 0.055, ends: round, mirror: x}
  equestrian:
    sizes: {plinth: 0.4..1.4}
    parts:
      - scale: size
        parts:
          - {use: plinth, sizes: {w: 0.9, d: 2.1}}
          - {tube: [[0, -0.5, 1.15], [0, 0.5, 1.18]], radius: 0.32, ends: round}
          - {tube: [[0.17, 0.55, 1.1], [0.17, 0.5..0.7, 0.55], [0.17, 0.6, 0]], radius: [0.16, 0.06, 0.05], mirror: xy, vary: true}
          - {tube: [[0, -0.55, 1.25], [0, -0.95, 1.9], [0, -1.25, 1.6]], radius: [0.24, 0.13, 0.07], ends: round}
          - {ellipsoid: [0.45, 0.3, [1.35, 2.15]]}
          - {ellipsoid: [0.19, 0.22, 0.26], at: [0, 0, 2.25]}
          - {tube: [[0.1, 0, 1.5], [0.35, -0.25, 1.25], [0.35, -0.15, 0.8]], radius: [0.1, 0.06], mirror: x}
  winged:
    parts:
      - scale: size
        parts:
          - {parts: [{use: figure}, {use: robe}, {use: plinth, sizes: {w: 0.65, d: 0.6}}]}
          - {ellipsoid: [0.42, 0.07, 1.2], turn: [0, -15..30, 25], at: [0.35, 0.25, 1.3], mirror: x}
