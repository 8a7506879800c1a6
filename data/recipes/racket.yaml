name: racket
aliases: [racquet]
keywords: [sport, tennis, badminton, squash, strings]
description: An oval, strung head on a long handle.
sizes: {w: 0.125..0.135, h: 0.165..0.175, l: 0.68, frame: 0.008, throat: 0.045}
parts:
  - {ring: w, radius: frame, scale: [1, h/w, 1.3], turn: [90, 0, 0], at: [0, 0, l - h]}
  - {box: [0.0015, 0.0015, 2*h*sqrt(1 - (1.7*f - 0.85)**2)], at: [-0.85*w, 0, l - h], to: [0.85*w, 0, l - h], repeat: 10}
  - {box: [2*w*sqrt(1 - (1.7*f - 0.85)**2), 0.0015, 0.0015], at: [0, 0, l - 1.85*h], to: [0, 0, l - 0.15*h], repeat: 12}
  - {tube: [[0, 0, 0.18], [0.2*throat, 0, 0.75*(l - 2*h)], [1.5*throat, 0, l - 2*h + 0.5*throat]], radius: frame, mirror: x}
  - {cylinder: [0.016 + 2*frame, 0.014 + 2*frame, [0, 0.19]], square: 0.3}
variants:
  tennis: {weight: 2}
  badminton: {weight: 2, sizes: {w: 0.098, h: 0.125, l: 0.665, frame: 0.004, throat: 0}}
  squash: {sizes: {w: 0.1, h: 0.175, frame: 0.006, throat: 0.02}}
  racquetball: {sizes: {l: 0.56, w: 0.135, h: 0.18, throat: 0.02}}
