name: swing
aliases: [swing set]
keywords: [playground, park, garden, children, seat]
description: Seats hung on chains from a beam on splayed legs.
sizes: {h: 2..2.6, seats: 2, w: 0.9 + 1.05*seats, d: h*(0.3..0.42)}
define:
  seat:
    - {box: [0.46, 0.18, 0.035], at: [0, 0, 0.45]}
    - {tube: [[0.21, 0, 0.45], [0.21, 0, h]], radius: 0.011, mirror: x}
  frame:
    - {tube: [[-w/2, 0, h], [w/2, 0, h]], radius: 0.045}
    - {tube: [[w/2, 0, h], [w/2 + 0.1, d, 0]], radius: 0.04, mirror: xy}
    - {tube: [[w/2 + 0.05, -0.55*d, 0.45*h], [w/2 + 0.05, 0.55*d, 0.45*h]], radius: 0.025, mirror: x, chance: 0.5}
variants:
  double:
    weight: 3
    parts:
      - {use: frame}
      - {use: seat, at: [0.2*w, 0, 0], mirror: x}
  single:
    weight: 2
    sizes: {seats: 1}
    parts:
      - {parts: [{use: frame}, {use: seat}]}
  bench:
    sizes: {w: 1.9..2.2, h: 1.8..2}
    parts:
      - {use: frame}
      - {box: [1.3, 0.5, 0.05], at: [0, 0, 0.48]}
      - {box: [1.3, 0.04, 0.5], turn: [-12, 0, 0], at: [0, 0.28, 0.73]}
      - {tube: [[0.65, -0.22, 0.48], [0.65, 0, h], [0.65, 0.3, 0.9]], radius: 0.012, mirror: x}
  seat and ropes:
    sizes: {h: 1.5..2.2}
    parts:
      - {use: seat}
  tyre:
    sizes: {seats: 1}
    parts:
      - {use: frame}
      - {ring: 0.3, radius: 0.11, at: [0, 0, 0.5]}
      - {tube: [[0.3, 0, 0.5], [0, 0, h]], radius: 0.012, around: 3}
