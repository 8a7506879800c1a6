name: wrench
aliases: [spanner]
keywords: [tool, mechanic, nut, bolt, ratchet, socket wrench]
description: A flat steel bar with an open jaw or a ring at its ends.
sizes: {l: 0.15..0.24, r: l*(0.085..0.11), t: 0.006..0.009, w: r*(0.8..1)}
define:
  jaw:
    - {cylinder: [2.1*r, 2*r, 1.15*t]}
    - {box: [[-0.25*r, 2*r], 0.95*r, 3*t], turn: [0, 0, 15], cut: true}
  eye:
    - {cylinder: [1.6*r, 1.6*r, 1.5*t], wall: 0.28*r}
parts:
  - {box: [l - 1.25*r, w, 0.8*t], round: 0.002}
variants:
  combination: {weight: 3, parts: [{use: jaw, at: [l/2, 0, 0]}, {use: eye, turn: [0, 12, 0], at: [-l/2, 0, 0]}]}
  open ended: {weight: 2, parts: [{use: jaw, at: [l/2, 0, 0], around: 2}]}
  adjustable:
    weight: 2
    sizes: {r: 0.14*l, w: 0.7*r, t: 0.012}
    parts:
      - {extrude: [[-1.2*r, -0.35*r], [-0.4*r, -r], [0.5*r, -1.15*r], [1.2*r, -0.7*r], [0.2*r, -0.5*r], [0.05*r, 0.2*r], [1.15*r, 0.3*r], [0.6*r, 0.9*r], [-0.3*r, 0.9*r], [-1.2*r, 0.35*r]], depth: 1.2*t, at: [l/2, 0, 0]}
      - {use: eye, scale: 0.55, at: [0.4*r - l/2, 0, 0]}
  ring: {parts: [{use: eye, turn: [0, -12, 0], at: [l/2, 0, 0], mirror: x}]}
  ratchet:
    parts:
      - {cylinder: [2.2*r, 1.7*r, 0.018], at: [l/2 - 0.5*r, 0, 0]}
      - {cylinder: [r, r, [0, 0.02..0.04]], at: [l/2 - 0.3*r, 0, 0]}
      - {tube: [[-l/2, 0, 0], [-0.05*l, 0, 0]], radius: 0.65*r, ends: round}
  single ended: {sizes: {l: 0.2..0.35, r: 0.12*l, w: 0.7*r}, parts: [{use: jaw, at: [l/2, 0, 0]}]}
