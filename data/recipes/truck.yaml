name: truck
aliases: [lorry]
keywords: [vehicle, freight, road, haulage, box truck, tanker, flatbed]
description: A tall cab ahead of a cargo box, bed or tank, on a chassis with large wheels.
sizes: {l: 6.5..10, w: 2.2..2.5, cab: 1.7..2.2, h: 2.4..3, r: 0.44..0.54, deck: 2*r + 0.12, axles: 1|2, hood: 0|0|1.3}
parts:
  - {box: [0.95*w, [0, cab], [0.5, h]], taper: [0.92, 0.85], round: 0.14}
  - {box: [0.78*w, [-hood, 0.2], [0.55, 1.75]], round: 0.16, when: hood}
  - {box: [1, [0.3, l], [0.6, deck]]}
  - {cylinder: [2*r, 2*r, 0.32], turn: [0, 90, 0], at: [w/2 - 0.16, 1 - hood, r], mirror: x}
  - {cylinder: [2*r, 2*r, 0.58], turn: [0, 90, 0], at: [w/2 - 0.3, 0.82*l, r], step: [0, -2.4*r, 0], repeat: axles, mirror: x}
  - {box: [w - 0.1, 1.1, 0.5], round: 0.12, at: [0, cab + 0.8, 0.7]}
variants:
  box:
    weight: 3
    parts: [{box: [w, [cab + 0.15, l], [deck, h + (0.4..1)]]}]
  tipper:
    weight: 2
    sizes: {l: 6..8}
    parts: [{box: [w, [cab + 0.25, l], [deck, deck + (0.9..1.6)]], without: [top]}]
  light:
    weight: 2
    sizes: {l: 4.7..6.5, w: 1.7..2.1, cab: 1.5..1.7, h: 2..2.3, r: 0.35..0.4, axles: 1, hood: 0}
    parts:
      - one_of:
          - {box: [w + 0.1, [cab + 0.1, l], [deck, h + (0.5..0.9)]]}
          - {box: [w, [cab + 0.1, l], [deck, deck + 0.4]], without: [top]}
  flatbed:
    parts:
      - {box: [w, [cab + 0.15, l], [deck, deck + 0.15]]}
      - {box: [w, 0.08, [deck, h]], at: [0, cab + 0.2, 0]}
  tanker:
    parts: [{tube: [[0, cab + 0.3, deck + 0.9], [0, l, deck + 0.9]], radius: 1.15, flatten: [1, 1, 0.85]}]
  articulated:
    sizes: {l: 13..16.5, h: 3..3.6, axles: 2|3}
    parts:
      - {box: [w, [cab + 0.6, l], [deck + 0.1, 4]]}
      - {cylinder: [2*r, 2*r, 0.58], turn: [0, 90, 0], at: [w/2 - 0.3, 4.6, r], mirror: x}
  tractor unit:
    sizes: {l: 5.8..7, h: 3..3.7, cab: 2.2..2.6}
    parts:
      - {cylinder: [1, 1, 0.15], at: [0, 0.78*l, deck + 0.05]}
