name: storage tank
keywords: [industrial, water tank, fuel tank, vessel, oil, factory]
description: A large closed cylinder, upright or lying on saddles.
sizes: {r: 0.5..1.5, l: r*(2.5..5)}
variants:
  horizontal: {weight: 2, parts: [{revolve: [[r, 0], [r, l/2], [0.8*r, l/2 + 0.3*r], [0.4*r, l/2 + 0.48*r], [0, l/2 + 0.52*r]], turn: [0, 90, 0], mirror: x}, {box: [0.2*r, 1.6*r, [-1.3*r, -0.4*r]], at: [0.35*l, 0, 0], mirror: x}, {cylinder: [0.5*r, 0.5*r, [0, 1.2*r]]}]}
  upright: {weight: 2, parts: [{revolve: [[r, 0], [r, 0.7*l], [0.25*r, 0.7*l + 0.3*r], [0.25*r, 0.7*l + 0.4*r]]}, {ring: r, radius: 0.03*r, at: [0, 0, 0.15*l], to: [0, 0, 0.6*l], repeat: 3}]}
  on legs: {parts: [{revolve: [[0.1*r, -0.6*r], [r, 0], [r, 0.7*l], [0.7*r, 0.7*l + 0.3*r], [0, 0.7*l + 0.45*r]]}, {cylinder: [0.14*r, 0.14*r, [-1.2*r, 0.3*r]], at: [0.95*r, 0, 0], around: 4}]}
  oil: {sizes: {r: 4..12}, parts: [{revolve: [[r, 0], [r, 1.1*r], [0, 1.25*r]]}, {box: [0.6, 0.3, [0, 1.1*r + 1]], at: [0, -r, 0]}]}
  spherical: {sizes: {r: 3..7}, parts: [{ellipsoid: [2*r, 2*r, 2*r]}, {cylinder: [0.09*r, 0.09*r, [-1.25*r, 0]], at: [0.97*r, 0, 0], around: 8}]}
