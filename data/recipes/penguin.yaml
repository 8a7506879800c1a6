name: penguin
parent: bird
keywords: [animal, antarctic, flightless, emperor, seabird]
description: An upright, spindle-shaped body with a pointed beak, two flippers and short feet.
sizes: {h: 0.8..0.95, w: 0.36..0.44, out: 8..22, nod: -10..30, beak: 0.16..0.22, head: 0.17, flat: 0}
parts:
  - {revolve: [[0.2*w, 0.04], [0.45*w, 0.2*h], [w/2, 0.42*h], [0.4*w, 0.7*h], [0.42*head, 0.95*h]], smooth: true, scale: [1, 0.92, 1]}
  - at: [0, -0.01, 0.97*h]
    turn: [nod, 0, -40..40]
    parts:
      - {ellipsoid: [head, 1.2*head, head]}
      - {tube: [[0, -0.05, 0], [0, -beak, -0.015]], radius: [0.035, 0.005]}
  - {ellipsoid: [0.03, 0.12, [-0.52*h, 0]], taper: 1.4, turn: [-10..10, -out*(0.8..1.2) - 8, 0], at: [0.34*w, 0, 0.76*h], mirror: x, vary: true}
  - {ellipsoid: [0.09, [-0.17, 0.03], 0.04], turn: [110*flat, 0, 15], at: [0.07, 0, 0.03], mirror: x}
  - {tube: [[0, 0.08, 0.15], [0, 0.25 - 0.2*flat, 0.02 - 0.12*flat]], radius: [0.08, 0.015]}
variants:
  standing: {weight: 3}
  flippers out: {weight: 2, sizes: {out: 35..70, h: 0.7..0.85, beak: 0.15}}
  chick: {sizes: {h: 0.55..0.65, w: 0.42..0.48, head: 0.22, beak: 0.17}}
  swimming: {sizes: {out: 45..70, nod: -80, w: 0.32, flat: 1}}
