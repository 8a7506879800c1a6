name: grandfather clock
aliases: [longcase clock]
parent: clock
keywords: [timepiece, furniture, pendulum, antique, hall, tall]
description: A tall, narrow case with a plinth, a waist for the pendulum and a hood for the dial.
sizes: {w: 0.45..0.58, d: 0.25..0.34, h: 1.8..2.1, waist: 0.68..0.8}
parts:
  - {box: [w, d, [0, 0.42]]}
  - {box: [w + 0.05, d + 0.05, [0, 0.08]]}
  - {box: [waist*w, 0.82*d, [0, h - 0.4]]}
  - {box: [w, d, [h - 0.52, h]]}
  - {cylinder: [0.7*w, 0.7*w, 0.04], turn: [90, 0, 0], at: [0, -d/2, h - 0.25]}
define:
  pendulum:
    - {box: [waist*w - 0.08, [-d, 0.25*d], [0.52, h - 0.6]], cut: true}
    - {box: [0.02, 0.01, [0.7, h - 0.55]]}
    - {ellipsoid: [0.17, 0.03, 0.17], at: [0, 0, 0.68]}
    - {cylinder: [0.05, 0.05, [1, h - 0.55]], at: [0.08, -0.04, 0], mirror: x}
variants:
  arched:
    weight: 2
    parts:
      - {use: pendulum}
      - {cylinder: [w, 0.3, d], turn: [90, 0, 0], at: [0, 0, h]}
  swan neck:
    weight: 2
    parts:
      - {extrude: [[w/2 + 0.03, 0], [w/2 + 0.03, 0.04], [0.12*w, 0.17], [0.12*w, 0]], plane: xz, depth: d + 0.03, at: [0, 0, h], mirror: x}
      - {revolve: [[0.015, 0], [0.03, 0.12], [0, 0.22]], at: [0, -0.4*d, h]}
  flat top:
    sizes: {waist: 0.9}
    parts:
      - {use: pendulum}
      - {box: [w, d, [h, h + 0.07]], taper: 1.2}
  gabled:
    parts:
      - {use: pendulum, chance: 0.5}
      - {box: [w + 0.08, d + 0.05, [h, h + 0.18]], taper: [0.05, 1]}
