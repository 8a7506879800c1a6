name: hose
aliases: [hosepipe, garden hose]
keywords: [garden, water, tube, fire hose, coil, flexible]
description: A long, flexible tube, usually coiled, with a nozzle or coupling at its end.
sizes: {a: 0.17..0.28, r: 0.008..0.013, p: 2*r}
define:
  coil: [{tube: [[a, 0, 0], [0.71*a, 0.71*a, p/8], [0, a, p/4], [-0.71*a, 0.71*a, 3*p/8], [-a, 0, p/2], [-0.71*a, -0.71*a, 5*p/8], [0, -a, 3*p/4], [0.71*a, -0.71*a, 7*p/8], [a, 0, p]], radius: r, smooth: true, scale: [0.8..1.08, 0.8..1.08, 1], vary: true, step: [0, 0, 0.7*p], repeat: 5..8}, {tube: [[0.9*a, 0, 0], [1.1*a, -0.7*a, 0], [a, -1.4*a, 0]], radius: r, smooth: true}, {tube: [[a, -1.4*a, 0], [0.95*a, -1.4*a - 0.11, 0]], radius: [1.9*r, 1.6*r, r]}]
variants:
  coiled: {weight: 2, parts: [{use: coil}]}
  hung: {parts: [{use: coil, scale: [0.75, 1.15, 1], turn: [90, 0, 0]}]}
  length: {sizes: {r: 0.012..0.03}, parts: [{tube: [[0, 0, 0], [0, a, 0], [a*(0.5..1.2), 2*a, 0], [2*a, 2.5*a, 0], [3*a, 2.5*a, 0]], radius: r, smooth: true}, {tube: [[0, 0, 0], [0, -3*r, 0]], radius: 1.5*r}, {tube: [[3*a, 2.5*a, 0], [3*a + 3*r, 2.5*a, 0]], radius: 1.5*r}]}
  rolled flat: {parts: [{cylinder: [1.8*a, 1.8*a, 0.08], wall: 0.75*a}, {box: [0.012, [-a, 0], 0.08], at: [0.88*a, 0, 0]}, {tube: [[0.88*a, -a, 0], [0.88*a, -a - 0.1, 0]], radius: 0.038}]}
