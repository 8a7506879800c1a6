name: basketball hoop
aliases: [basketball goal, basketball backboard]
keywords: [sport, basketball, court, net, backboard]
description: A ring with a net on an upright board, often high on a pole.
sizes: {w: 1.2..1.8, h: 0.6*w, arm: 0.5..1.1}
parts:
  - {box: [w, 0.04, [2.9, 2.9 + h]], corner: 0.01}
  - {ring: 0.23, radius: 0.012, at: [0, -0.36, 3.05]}
  - {box: [0.14, [-0.15, 0], [2.97, 3.06]]}
  - {at: [0, -0.36, 0], parts: [{tube: [[0.23, 0, 3.05], [0.14, 0.06, 2.82], [0.12, 0, 2.62]], radius: 0.006, around: 12}]}
variants:
  on a pole: {weight: 2, parts: [{tube: [[0, arm, 0], [0, arm, 2.7], [0, 0, 3.2]], radius: 0.06}]}
  wall mounted: {parts: [{tube: [[0.25, 0, 3], [0.25, 0.3, 3], [0.25, 0.3, 3.4], [0.25, 0, 3.4]], radius: 0.02, mirror: x, chance: 0.6}]}
  portable: {sizes: {w: 1.1..1.35}, parts: [{tube: [[0, 0.5, 0.1], [0, 0.25, 3], [0, 0, 3.2]], radius: 0.045}, {box: [0.75, [0.3, 1.4], [0, 0.22]], round: 0.06}]}
