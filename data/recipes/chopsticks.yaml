name: chopsticks
aliases: [chopstick]
keywords: [cutlery, utensil, tableware, asian, sticks]
description: A pair of slim, tapering sticks.
sizes: {l: 0.2..0.26, gap: 0.006..0.01, spread: 0, square: 0|1}
define:
  stick: [{tube: [[-l/2, gap, 0], [l/2, gap + spread, 0]], radius: [0.0016, 0.0036], square: square}]
variants:
  side by side: {weight: 3, parts: [{use: stick, mirror: y}]}
  spread: {weight: 2, sizes: {gap: 0.002, spread: 0.012..0.03}, parts: [{use: stick, mirror: y}]}
  on a rest: {parts: [{use: stick, mirror: y}, {box: [0.014, 0.05, [-0.012, -0.002]], round: 0.003, at: [-0.33*l, 0, 0]}]}
  single: {parts: [{use: stick}]}
