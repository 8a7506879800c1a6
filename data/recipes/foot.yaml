name: foot
aliases: [human foot, feet]
keywords: [body part, anatomy, toes, ankle, sole]
description: A long, low wedge with five toes, rising to an ankle.
sizes: {l: 0.23..0.28, w: l*(0.36..0.4), shin: 0.12..0.17, point: 0}
parts:
  - turn: [point, 0, 0]
    parts:
      - {tube: [[0, 0.05*l, -0.045], [0, -0.25*l, -0.045], [0, -0.56*l, -0.062]], radius: [0.034, 0.037, 0.02], flatten: [1.1, 1, 1], ends: round}
      - {ellipsoid: [w, 0.55*l, 0.04], square: 0.3, at: [0, -0.45*l, -0.062]}
      - {tube: [[0, 0, 0], [0, -0.15*l, -0.004]], radius: 0.013 - 0.006*sqrt(f), ends: round, at: [-0.33*w, -0.64*l, -0.067], to: [0.4*w, -0.55*l, -0.07], repeat: 5}
  - {tube: [[0, -0.01, -0.03], [0, 0, 0.03], [0, 0.005, shin - 0.08]], radius: [0.04, 0.032, 0.028 + 0.08*shin]}
variants:
  to the ankle: {weight: 2}
  with shin: {sizes: {shin: 0.25..0.4}}
  pointed: {sizes: {point: 25..50, shin: 0.2}}
