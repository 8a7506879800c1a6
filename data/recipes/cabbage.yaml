name: cabbage
parent: vegetable
keywords: [vegetable, food, produce, greens, lettuce, leaves]
description: A dense, round head wrapped in large leaves.
sizes: {r: 0.075..0.1, h: r*(1.7..1.95)}
parts: [{ellipsoid: [2*r, 2*r, [0, h]]}, {cylinder: [0.035, 0.035, [-0.008, 0.02]]}]
variants:
  trimmed: {weight: 3, parts: [{ellipsoid: [1.4*r, 1.75*r, [0, 0.9*h]], at: [0.36*r, 0, 0], around: 3}]}
  leafy: {weight: 2, parts: [{ellipsoid: [0.15*r, 1.5*r, 0.9*h], turn: [0, 20..45, 0], at: [0.95*r, 0, 0.4*h], around: 6, vary: true}]}
  long: {sizes: {r: 0.055..0.07, h: r*(3.4..4.2)}, parts: [{ellipsoid: [r, 1.5*r, [0.1*h, h]], at: [0.5*r, 0, 0], around: 4}]}
  half: {parts: [{box: [0.3, [-0.2, 0], 0.5], cut: true}]}
