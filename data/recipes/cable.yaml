name: cable
keywords: [wire, lead, electrical, usb cable, power cable, flex, cord]
description: A long, thin, flexible lead, often with a connector at each end.
sizes: {a: 0.05..0.12, r: 0.002..0.004, p: 2.2*r}
define:
  end: [{box: [0.016, [-0.035, 0], 0.009], round: 0.003}, {box: [0.012, [-0.047, 0], 0.005]}]
variants:
  coiled: {weight: 2, parts: [{tube: [[a, 0, 0], [0.71*a, 0.71*a, p/8], [0, a, p/4], [-0.71*a, 0.71*a, 3*p/8], [-a, 0, p/2], [-0.71*a, -0.71*a, 5*p/8], [0, -a, 3*p/4], [0.71*a, -0.71*a, 7*p/8], [a, 0, p]], radius: r, smooth: true, scale: [0.88..1.1, 0.88..1.1, 1], vary: true, step: [0, 0, p], repeat: 3|4|5}, {tube: [[a, 0, p], [a, -1.3*a, p]], radius: r, mirror: x}, {use: end, at: [a, -1.3*a, p], mirror: x}]}
  snaking: {weight: 2, parts: [{tube: [[0, 0, 0], [0, a, 0], [a*(0.8..2), 2*a, 0], [a*(-2..-0.5), 3.2*a, 0], [0, 4.5*a, 0], [0, 5*a, 0]], radius: r, smooth: true}, {use: end}, {use: end, turn: [0, 0, 180], at: [0, 5*a, 0]}]}
  u shaped: {parts: [{tube: [[-0.4*a, 0, 0], [-0.5*a, a, 0], [-a, 2.2*a, 0], [0, a*(3..4), 0], [a, 2.2*a, 0], [0.5*a, a, 0], [0.4*a, 0, 0]], radius: r, smooth: true}, {use: end, at: [0.4*a, 0, 0], mirror: x}]}
  sagging: {sizes: {a: 0.5..2}, parts: [{tube: [[-a, 0, 0], [-a/2, 0, -0.3*a], [0, 0, -0.4*a], [a/2, 0, -0.3*a], [a, 0, 0]], radius: 0.012*a, smooth: true, scale: [1, 1, 0.6..1.5]}]}
  curly: {sizes: {a: 0.009, r: 0.002, p: 0.009}, parts: [{parts: [{tube: [[a, 0, 0], [0.71*a, 0.71*a, p/8], [0, a, p/4], [-0.71*a, 0.71*a, 3*p/8], [-a, 0, p/2], [-0.71*a, -0.71*a, 5*p/8], [0, -a, 3*p/4], [0.71*a, -0.71*a, 7*p/8], [a, 0, p]], radius: r, step: [0, 0, p], repeat: 16}], turn: [90, 0, 0]}, {use: end, at: [a, -16*p, 0]}, {use: end, turn: [0, 0, 180], at: [a, 0, 0]}]}
