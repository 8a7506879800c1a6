name: jackhammer
aliases: [pneumatic drill]
keywords: [power tool, demolition, roadworks, breaker, construction]
description: An upright body with two side grips and a long chisel below.
sizes: {h: 0.45..0.6, r: 0.045..0.065, bit: 0.25..0.4}
parts:
  - {revolve: [[0, -bit], [0.014, 0.05 - bit], [0.014, 0], [0.7*r, 0], [0.7*r, 0.15*h], [0.55*r, 0.2*h], [r, 0.5*h], [r, h]]}
  - {tube: [[-0.22, 0, 0.93*h], [0.22, 0, 0.93*h]], radius: 0.018}
variants:
  pneumatic: {weight: 2, parts: [{box: [2.4*r, 2*r, [0.78*h, h]], round: 0.015}, {tube: [[0, 0, 0.8*h], [0.05, 0.12, 0.7*h], [0.06, 0.16, 0.4*h]], radius: 0.012, smooth: true}]}
  electric: {parts: [{box: [0.2, 0.17, [0.4*h, 1.05*h]], round: 0.035, taper: 1.15}]}
  looped grips: {parts: [{box: [0.15, 0.14, [0.45*h, h]], round: 0.03}, {tube: [[0.21, 0, 0.93*h], [0.2, 0, 0.72*h], [0, 0, 0.62*h]], radius: 0.013, mirror: x}]}
