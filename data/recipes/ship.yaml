name: ship
keywords: [vessel, sea, cargo ship, liner, warship, galleon, ferry]
description: A long, large hull with a superstructure, funnels or masts.
sizes: {l: 90..260, w: l*(0.13..0.17), h: l*(0.065..0.085)}
parts:
  - {extrude: [[0, -0.52*l], [0.32*w, -0.42*l], [w/2, -0.25*l], [w/2, 0.4*l], [0.35*w, 0.48*l], [-0.35*w, 0.48*l], [-w/2, 0.4*l], [-w/2, -0.25*l], [-0.32*w, -0.42*l]], depth: [0, h], taper: [0.7, 0.9], turn: [0, 180, 0]}
variants:
  container:
    weight: 2
    parts:
      - {box: [0.9*w, 0.08*l, [0, 1.8*h]], at: [0, 0.34*l, 0]}
      - {box: [0.85*w, 0.09*l, [0, h*(0.5..1.1)]], at: [0, -0.28*l, 0], to: [0, 0.23*l, 0], repeat: 6, vary: true}
  liner:
    weight: 2
    parts:
      - {box: [w*(0.92 - 0.1*i), [l*(-0.3 + 0.04*i), l*(0.42 - 0.04*i)], [0, 0.45*h*(i + 1)]], corner: 0.2*w, repeat: 3}
      - {cylinder: [0.3*w, 0.05*l, [h, 2.2*h]], at: [0, -0.12*l, 0], to: [0, 0.24*l, 0], repeat: 1|2|3}
  sailing:
    weight: 2
    sizes: {l: 28..55, w: 0.24*l, h: 0.16*l}
    parts:
      - {box: [0.75*w, [0.25*l, 0.48*l], [0, 0.45*h]]}
      - {tube: [[0, -0.45*l, 0], [0, -0.72*l, 0.6*h]], radius: 0.008*l}
      - at: [0, -0.27*l, 0]
        to: [0, 0.27*l, 0]
        repeat: 3
        scale: 0.8 + 0.2*sin(180*f)
        parts:
          - {cylinder: [0.018*l, 0.018*l, [0, 0.8*l]], taper: 0.4}
          - {box: [l*(0.42 - 0.1*i), 0.004*l, 0.18*l], taper: [0.85, 1], at: [0, -0.015*l, 0.22*l], step: [0, 0, 0.21*l], repeat: 3}
  warship:
    sizes: {w: 0.12*l, h: 0.055*l}
    parts:
      - {box: [0.65*w, [-0.15*l, 0.2*l], [0, h]], taper: 0.85}
      - {box: [0.4*w, 0.08*l, [0, 3.2*h]], taper: 0.15, at: [0, -0.07*l, 0]}
      - {box: [0.35*w, 0.05*l, [0, 1.8*h]], at: [0, 0.08*l, 0]}
      - {parts: [{box: [0.4*w, 0.05*l, [0, 0.5*h]]}, {tube: [[0, 0, 0.3*h], [0, 0.08*l, 0.5*h]], radius: 0.003*l}], at: [0, 0.28*l, 0], mirror: y}
  tanker:
    parts:
      - {box: [0.85*w, 0.1*l, [0, 1.3*h]], at: [0, 0.37*l, 0]}
      - {cylinder: [0.25*w, 0.3*w, [0, 1.8*h]], at: [0, 0.43*l, 0]}
