name: shaft
keywords: [machine part, axle, spindle, drive shaft, camshaft]
description: A long, round bar turned to several diameters, with keyways, splines or a flange.
sizes: {d: 0.012..0.06, l: d*(6..13), a: l*(0.15..0.3), b: l*(0.65..0.85), step: 1.2..1.5}
parts:
  - {cylinder: [d, d, [0, l]]}
variants:
  stepped:
    weight: 3
    parts:
      - {cylinder: [step*d, step*d, [a, b]]}
      - {cylinder: [1.25*step*d, 1.25*step*d, l*(0.04..0.25)], at: [0, 0, l*(0.42..0.55)]}
      - {box: [0.3*d, 0.3*d, 0.6*a], at: [0, -d/2, a/2], cut: true}
  keyed: {parts: [{box: [0.3*d, 0.35*d, 1.6*a], at: [0, -d/2, 0], to: [0, -d/2, l], repeat: 2, cut: true}]}
  splined:
    weight: 2
    parts: [{cylinder: [step*d, step*d, [a, b]]}, {box: [0.3*d, 0.2*d, [b, l]], at: [d/2, 0, 0], around: 6|8}]
  flanged: {parts: [{revolve: [[1.6*d, 0], [1.6*d, 0.35*d], [0.7*d, 0.45*d], [0.65*d, a]]}]}
  cam: {sizes: {l: 15*d}, parts: [{cylinder: [[-0.7*d, 1.2*d], 1.4*d, 0.6*d], turn: [0, 0, 100*i], at: [0, 0, 0.1*l], to: [0, 0, 0.9*l], repeat: 8}]}
