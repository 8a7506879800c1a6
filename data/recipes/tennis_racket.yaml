name: tennis racket
aliases: [tennis racquet]
parent: racket
keywords: [sport, tennis, court, strings, grip]
description: A large oval, strung head joined to the grip by an open throat.
sizes: {w: 0.122..0.135, h: 0.162..0.175, l: 0.685, frame: 0.007..0.009, throat: 0.048, lie: 0}
parts:
  - turn: [lie, 0, 0]
    parts:
      - {ring: w, radius: frame, scale: [1, h/w, 1.4], turn: [90, 0, 0], at: [0, 0, l - h]}
      - {box: [0.0015, 0.0015, 2*h*sqrt(1 - (1.7*f - 0.85)**2)], at: [-0.85*w, 0, l - h], to: [0.85*w, 0, l - h], repeat: 12}
      - {box: [2*w*sqrt(1 - (1.7*f - 0.85)**2), 0.0015, 0.0015], at: [0, 0, l - 1.85*h], to: [0, 0, l - 0.15*h], repeat: 14}
      - {tube: [[0, 0, 0.18], [0.3*throat, 0, 0.75*(l - 2*h)], [1.6*throat, 0, l - 2*h + 0.7*throat]], radius: frame, mirror: x}
      - {cylinder: [0.033, 0.03, [0, 0.19]], square: 0.3}
variants:
  modern: {weight: 2}
  lying: {sizes: {lie: -90}}
  wooden: {sizes: {w: 0.108, h: 0.14, throat: 0.012, frame: 0.009}}
  junior: {sizes: {l: 0.56..0.62, w: 0.115, h: 0.15}}
