name: alarm clock
parent: clock
keywords: [timepiece, bedside, bedroom, bells, digital clock, wake]
description: A small bedside clock, with twin bells or in a low case.
sizes: {r: 0.04..0.06, t: r*(0.75..1)}
define:
  drum:
    - {revolve: [[0.9*r, -t/2], [r, -0.4*t], [r, t/2], [0.9*r, t/2], [0.88*r, 0.35*t], [0, 0.35*t]], turn: [90, 0, 0]}
    - {tube: [[0.45*r, 0, -0.7*r], [0.75*r, 0, -1.2*r]], radius: 0.08*r, ends: round, mirror: x}
variants:
  twin bell:
    weight: 4
    parts:
      - {use: drum}
      - {revolve: [[0.06*r, 0.9*r], [0.06*r, 1.1*r], [0.48*r, 1.1*r], [0.38*r, 1.3*r], [0.06*r, 1.4*r], [0.06*r, 1.5*r]], turn: [0, 33, 0], mirror: x}
      - {tube: [[-0.8*r, 0, 1.25*r], [-0.55*r, 0, 1.7*r], [0.55*r, 0, 1.7*r], [0.8*r, 0, 1.25*r]], radius: 0.04*r, smooth: true}
      - {box: [0.08*r, 0.08*r, [r, 1.3*r]]}
  digital:
    weight: 3
    sizes: {w: 0.11..0.2, h: 0.05..0.08}
    parts:
      - {box: [w, 0.05..0.11, [0, h]], round: 0.01, taper: [0.96, 0.75]}
      - {box: [0.45*w, 0.02, 0.01], round: 0.004, at: [0, 0, h]}
  square:
    parts:
      - {box: [1.7*r, t, 1.7*r], round: 0.15*r}
      - {cylinder: [1.45*r, 1.45*r, 0.012], turn: [90, 0, 0], at: [0, -t/2, 0], cut: true}
      - {box: [0.8*r, 0.4*t, 0.012], at: [0, 0, 0.85*r]}
  round:
    parts:
      - {use: drum}
      - {cylinder: [0.35*r, 0.35*r, [r - 0.004, 1.15*r]]}
