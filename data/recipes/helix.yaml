name: helix
keywords: [geometric solid, shape, spiral, coil, double helix, dna]
description: A strand that winds evenly round a straight axis.
sizes: {a: 0.02..0.3, p: a*(1..1.8), turns: round(3..6), wire: a*(0.12..0.25)}
define:
  strand: [{tube: [[a, 0, 0], [0.71*a, 0.71*a, p/8], [0, a, p/4], [-0.71*a, 0.71*a, 3*p/8], [-a, 0, p/2], [-0.71*a, -0.71*a, 5*p/8], [0, -a, 3*p/4], [0.71*a, -0.71*a, 7*p/8], [a, 0, p]], radius: wire, smooth: true, ends: open, step: [0, 0, p], repeat: turns}]
variants:
  single: {weight: 2, parts: [{use: strand}]}
  stretched: {sizes: {p: a*(2.2..3.5), turns: 2|3}, parts: [{use: strand}]}
  double: {sizes: {p: a*(4..6), turns: 2}, parts: [{use: strand, around: 2}, {tube: [[-a, 0, 0], [a, 0, 0]], radius: 0.5*wire, turn: [0, 0, 45*i], step: [0, 0, p/8], repeat: 17}]}
  tight: {sizes: {p: a*(0.5..0.7), turns: round(5..9)}, parts: [{use: strand}]}
