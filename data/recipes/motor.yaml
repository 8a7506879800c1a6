name: motor
aliases: [electric motor]
keywords: [machine part, drive, shaft, stepper motor, servo, industrial]
description: A round or square body with a shaft sticking out of one end.
sizes: {r: 0.06..0.17, l: r*(2.4..3.2)}
define:
  finned:
    - {revolve: [[0.8*r, -0.6*l], [1.08*r, -0.52*l], [1.08*r, -0.3*l], [0.92*r, -0.3*l], [0.92*r, 0.42*l], [0.4*r, l/2], [0.16*r, l/2], [0.16*r, 0.8*l]], turn: [0, 90, 0]}
    - {box: [[-0.3*l, 0.38*l], 0.06*r, [0.85*r, 1.08*r]], around: 18, axis: x}
    - {box: [0.9*r, 0.9*r, [0.8*r, 1.5*r]], round: 0.08*r}
variants:
  foot mounted: {weight: 3, parts: [{use: finned}, {box: [0.6*l, 0.45*r, [-1.25*r, -0.7*r]], taper: [1, 0.5], at: [0, 0.7*r, 0], mirror: y}]}
  small can: {sizes: {r: 0.01..0.025}, parts: [{revolve: [[0.3*r, -0.1*l], [0.3*r, 0], [r, 0], [r, l], [0.3*r, l], [0.3*r, 1.08*l], [0.1*r, 1.08*l], [0.1*r, 1.4*l]], turn: [0, 90, 0]}]}
  stepper: {sizes: {r: 0.021..0.03, l: r*(1.6..2.4)}, parts: [{box: [2*r, 2*r, [0, l]], corner: 0.3*r}, {revolve: [[0.52*r, l], [0.52*r, l + 0.1*r], [0.12*r, l + 0.1*r], [0.12*r, l + 1.1*r]]}]}
  flange mounted: {parts: [{use: finned}, {cylinder: [2.6*r, 2.6*r, 0.15*r], turn: [0, 90, 0], at: [0.47*l, 0, 0]}]}
  geared: {sizes: {r: 0.02..0.07}, parts: [{cylinder: [2*r, 2*r, [-l, 0]], turn: [0, 90, 0]}, {box: [[0, 2*r], 2*r, [-1.6*r, r]], round: 0.2*r}, {cylinder: [0.4*r, 0.4*r, [0, 2.2*r]], turn: [90, 0, 0], at: [r, 0, -0.6*r]}]}
