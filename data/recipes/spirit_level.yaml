name: spirit level
aliases: [bubble level]
keywords: [tool, measuring, level, carpentry, builder]
description: A long, straight bar with windows for its bubble vials.
sizes: {l: 0.4..1.2, h: 0.05..0.065, t: 0.02..0.03}
parts:
  - {box: [l, t, h]}
  - {cylinder: [0.6*h, 0.6*h, 2*t], turn: [90, 0, 0], at: [0.36*l, 0, 0], mirror: x, cut: true}
  - {box: [h, 2*t, 0.5*h], at: [0, 0, 0.4*h], cut: true}
  - {tube: [[-h/2, 0, 0.3*h], [h/2, 0, 0.3*h]], radius: 0.006}
variants:
  box: {weight: 2}
  torpedo: {sizes: {l: 0.22..0.25, h: 0.04, t: 0.018}}
  hand holes: {parts: [{box: [0.13*l, 2*t, 0.45*h], at: [0.19*l, 0, 0], mirror: x, cut: true}]}
