name: wagon
aliases: [horse-drawn wagon]
keywords: [vehicle, cart, carriage, farm, medieval, western, wooden, horse cart]
description: A wooden bed on large spoked wheels, with shafts in front.
sizes: {l: 2.2..3.2, w: 1.1..1.4, r: 0.5..0.65, axles: 2, side: 0.35..0.55}
define:
  wheel:
    - {ring: r - 0.03, radius: 0.04}
    - {box: [2*r - 0.06, 0.04, 0.04], around: 5, arc: 144}
    - {cylinder: [0.16, 0.16, 0.2]}
parts:
  - {box: [w, l, [r + 0.1, r + 0.1 + side]], without: [top]}
  - at: [0, -0.32*l, r]
    to: [0, 0.32*l, r]
    repeat: axles
    parts:
      - {use: wheel, turn: [0, 90, 0], at: [w/2 + 0.12, 0, 0], mirror: x}
      - {box: [w + 0.2, 0.1, [-0.05, 0.1]]}
  - {tube: [[0.35*w, -0.4*l, r + 0.1], [0.28*w, -l/2 - 1.6, r + (-0.3..0.2)]], radius: 0.035, mirror: x}
variants:
  farm: {weight: 2}
  two wheeled: {weight: 2, sizes: {l: 1.5..2.1, axles: 1}}
  covered:
    parts:
      - {cylinder: [1.1*w, 1.7, l], open: true, turn: [90, 0, 0], at: [0, 0, r + side + 0.65], square: 0.25}
  coach:
    sizes: {side: 0.2}
    parts:
      - {box: [w, 0.6*l, [r + 0.1, r + 1.7]], round: 0.15, at: [0, 0.1*l, 0]}
      - {box: [w, 0.5, [r + 0.2, r + 1]], at: [0, -0.35*l, 0]}
