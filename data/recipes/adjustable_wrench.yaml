name: adjustable wrench
aliases: [adjustable spanner, crescent wrench]
parent: wrench
keywords: [tool, mechanic, nut, plumbing, monkey wrench]
description: A flat handle with a broad, angled head whose lower jaw slides.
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
  adjustable:
    weight: 2
    sizes: {r: 0.14*l, w: 0.7*r, t: 0.012}
    parts:
      - {extrude: [[-1.2*r, -0.35*r], [-0.4*r, -r], [0.5*r, -1.15*r], [1.2*r, -0.7*r], [0.2*r, -0.5*r], [0.05*r, 0.2*r], [1.15*r, 0.3*r], [0.6*r, 0.9*r], [-0.3*r, 0.9*r], [-1.2*r, 0.35*r]], depth: 1.2*t, at: [l/2, 0, 0]}
      - {use: eye, scale: 0.55, at: [0.4*r - l/2, 0, 0]}
  wide jaw: {sizes: {l: 0.15..0.3, r: 0.16*l, w: 0.65*r, t: 0.013}, parts: [{cylinder: [2.2*r, 2.1*r, 1.2*t], at: [l/2, 0, 0]}, {box: [[0, 2*r], r*(0.5..1), 3*t], turn: [0, 0, 20], at: [l/2, 0, 0], cut: true}]}
