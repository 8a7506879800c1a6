name: hairbrush
keywords: [toiletry, hair, grooming, brush, bristles, salon]
description: A handle that widens into a paddle or barrel of bristles.
sizes: {l: 0.1..0.125, w: 0.06..0.075, square: 0}
define:
  paddle:
    - {cylinder: [[-l, 0.005], w, 0.012], square: square}
    - {repeat: 4, step: [0, 0.17*w, 0], parts: [{cylinder: [0.004, 0.004, [0, 0.026]], at: [-0.82*l, -0.255*w, 0], to: [-0.16*l, -0.255*w, 0], repeat: 8}]}
parts: [{tube: [[-0.005, 0, 0], [0.11, 0, 0]], radius: [0.009, 0.014, 0.012], flatten: [1, 1, 0.7], ends: round}]
variants:
  oval: {weight: 3, parts: [{use: paddle}]}
  paddle: {weight: 2, sizes: {w: 0.08..0.09, square: 0.7}, parts: [{use: paddle}]}
  round: {parts: [{tube: [[-l, 0, 0], [0, 0, 0]], radius: 0.015}, {around: 4, axis: x, arc: 135, parts: [{cylinder: [0.004, 0.004, 0.058], at: [-0.95*l, 0, 0], to: [-0.1*l, 0, 0], repeat: 8}]}]}
  narrow: {sizes: {w: 0.04, square: 0.6}, parts: [{use: paddle}]}
