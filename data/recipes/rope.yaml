name: rope
keywords: [cord, line, coil, twine, string, sailing, climbing]
description: A thick cord, coiled, bundled or lying loose.
sizes: {a: 0.12..0.25, r: a*(0.06..0.1), p: 2*r, turns: round(3..6)}
variants:
  stacked coil: {weight: 2, parts: [{tube: [[a, 0, 0], [0.71*a, 0.71*a, p/8], [0, a, p/4], [-0.71*a, 0.71*a, 3*p/8], [-a, 0, p/2], [-0.71*a, -0.71*a, 5*p/8], [0, -a, 3*p/4], [0.71*a, -0.71*a, 7*p/8], [a, 0, p]], radius: r, smooth: true, scale: [0.9..1.08, 0.9..1.08, 1], vary: true, step: [0, 0, p], repeat: turns}, {tube: [[a, 0, 0], [1.2*a, -0.8*a, 0], [0.8*a, -1.7*a, 0]], radius: r, smooth: true}]}
  loose: {parts: [{tube: [[0, 0, 0], [a, a*(0.3..1), 0], [2.2*a, a*(-1..0), 0], [3.5*a, a*(0..1.2), 0], [5*a, a*(-1..1), 0]], radius: r, smooth: true}]}
  flat coil: {parts: [{ring: a - 2*r*i, radius: r, repeat: 4|5}, {tube: [[a, 0, 0], [1.05*a, -0.8*a, 0], [1.5*a, -1.6*a, 0]], radius: r, smooth: true}]}
  hank: {parts: [{tube: [[r, 0, 0], [0.3*a, 0, 0.7*a], [0, 0, 1.1*a], [-0.3*a, 0, 0.7*a], [-r, 0, 0], [-0.35*a, 0, -a], [0, 0, -1.5*a], [0.35*a, 0, -a], [r, 0, 0]], radius: 0.7*r, smooth: true, around: 3, arc: 80}, {ring: 2.2*r, radius: 0.7*r, step: [0, 0, 1.4*r], repeat: 4}]}
  twisted length: {sizes: {r: 0.006..0.012, a: 0.9*r, p: 12*r}, parts: [{parts: [{tube: [[a, 0, 0], [0.71*a, 0.71*a, p/8], [0, a, p/4], [-0.71*a, 0.71*a, 3*p/8], [-a, 0, p/2], [-0.71*a, -0.71*a, 5*p/8], [0, -a, 3*p/4], [0.71*a, -0.71*a, 7*p/8], [a, 0, p]], radius: r, smooth: true, step: [0, 0, p], repeat: 4}], around: 3}]}
