name: crocodile
aliases: [croc]
keywords: [animal, reptile, alligator, swamp, river, predator]
description: A long, low, ridged body with a long flat snout, short legs and a thick tail.
sizes: {size: 2.4..4, r: 0.065..0.08, snout: 0.035, reach: 0.03..0.045, sway: -0.03..0.03, tail: 0.5..0.56, gape: 0}
define:
  body:
    - {tube: [[0, -0.5, 0], [0, -0.42, 0], [0, -0.33, 0], [0, -0.18, 0], [0, 0, 0], [sway, 0.22, -0.02], [-sway, tail, -0.03]], radius: [snout, 0.75*r, 0.65*r, r, 0.8*r, 0.4*r, 0.004], flatten: [1, 1, 0.75], smooth: true, ends: round}
    - at: [0, -0.28, 0]
      to: [0, -0.01, 0]
      repeat: 2
      mirror: x
      vary: true
      turn: [0, 0, -20..20]
      parts:
        - {tube: [[0, 0, 0], [r + reach, 0.03 - 0.06*i, 0], [r + 1.2*reach, -0.02 + 0.05*i, -0.055]], radius: [0.42*r, 0.22*r], ends: round}
        - {ellipsoid: [0.05, 0.06, 0.012], at: [r + 1.3*reach, -0.035 + 0.05*i, -0.06]}
parts:
  - scale: size
    parts:
      - {use: body}
      - {ellipsoid: [0.065, [-0.21, 0.05], 0.03], square: 0.4, turn: [-gape, 0, 0], at: [0, -0.44, 0.008]}
      - {ellipsoid: [0.06, [-0.2, 0.05], 0.02], square: 0.4, at: [0, -0.44, -0.014]}
      - {cylinder: [0.02, 0.035, [0, 0.03]], taper: 0.1, at: [0.02, -0.28, 0.6*r], to: [0.015, 0.05, 0.4*r], repeat: 8, mirror: x}
variants:
  resting: {weight: 2}
  gaping: {sizes: {gape: 22..35}}
  swimming: {sizes: {sway: 0.07..0.12, reach: 0.02}}
