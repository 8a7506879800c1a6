name: air compressor
aliases: [compressor]
keywords: [machine, workshop, pneumatic, tank, garage]
description: A round-ended air tank that carries a motor and a pump.
sizes: {r: 0.13..0.22, l: r*(2.2..3.5)}
define:
  works: [{box: [0.38, 0.18, [-0.04, 0.02]]}, {cylinder: [0.16, 0.16, [-0.2, 0.04]], turn: [0, 90, 0], at: [0, 0, 0.1]}, {box: [0.12, 0.13, [0, 0.27]], round: 0.015, at: [0.12, 0, 0]}]
variants:
  horizontal: {weight: 3, parts: [{tube: [[-l/2, 0, 0], [l/2, 0, 0]], radius: r, ends: round}, {use: works, at: [0, 0, r]}, {cylinder: [0.17, 0.17, 0.045], turn: [90, 0, 0], at: [l/2, r, -r], mirror: y}, {box: [0.04, r, [-r - 0.085, 0]], at: [-l/2, 0, 0]}, {tube: [[-l/2, 0.09, 0.5*r], [-l/2 - r, 0.09, r + 0.28], [-l/2 - r, 0, r + 0.28]], radius: 0.011, mirror: y}]}
  upright: {sizes: {r: 0.2..0.3}, parts: [{tube: [[0, 0, 0], [0, 0, l]], radius: r, ends: round}, {use: works, scale: 1.3, at: [0, 0, l + r]}, {box: [0.04, 0.06, [-1.2*r, 0]], at: [0.85*r, 0, 0], around: 3}]}
  pancake: {parts: [{ellipsoid: [0.42, 0.42, 0.22], square: 0.1}, {box: [0.27, 0.2, [0.07, 0.3]], round: 0.05}, {ring: 0.07, radius: 0.013, sweep: 180, turn: [90, 0, 0], at: [0, 0, 0.29]}, {cylinder: [0.04, 0.04, [-0.14, 0]], at: [0.14, 0, 0], around: 3}]}
