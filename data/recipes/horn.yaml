name: horn
aliases: [animal horn]
keywords: [tusk, bull, ram, claw, drinking horn, trophy]
description: A curved cone that tapers to a point.
sizes: {l: 0.2..0.55, r: l*(0.09..0.14)}
define:
  curve:
    - {tube: [[0, 0, 0], [0.08*l, 0, 0.4*l], [0.3*l, 0, 0.72*l], [l*(0.55..0.75), 0, 0.85*l]], radius: [r, 0.8*r, 0.5*r, 0.04*r], smooth: true}
variants:
  curved:
    weight: 3
    parts:
      - {use: curve}
  twisted:
    weight: 2
    parts:
      - {tube: [[0, 0, 0], [0.3*l, 0, 0.15*l], [0.48*l, -0.12*l, 0.5*l], [0.45*l, 0.05*l, 0.9*l]], radius: [r, 0.8*r, 0.45*r, 0.04*r], smooth: true}
  ram:
    parts:
      - {tube: [[0, 0, 0], [0.05*l, 0.25*l, 0.25*l], [0.12*l, 0.55*l, 0.05*l], [0.2*l, 0.45*l, -0.3*l], [0.3*l, 0.12*l, -0.3*l], [0.42*l, 0.05*l, -0.08*l]], radius: [1.2*r, r, 0.6*r, 0.1*r], smooth: true}
  straight:
    parts:
      - {tube: [[0, 0, 0], [0, 0, l/2], [0.08*l, 0, l]], radius: [r, 0.55*r, 0.03*r], smooth: true}
  pair:
    parts:
      - {use: curve, scale: [-1, 1, 1], turn: [0, 75, 0], at: [0.05*l, 0, 0], mirror: x}
