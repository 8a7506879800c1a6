name: trident
keywords: [weapon, polearm, poseidon, prongs, fishing spear]
description: A long pole that ends in three barbed prongs.
sizes: {l: 1.3..1.7, w: 0.09..0.16, h: 0.28..0.42, flare: 1}
parts:
  - {tube: [[0, 0, -l], [0, 0, 0], [0, 0, 1.1*h]], radius: [0.016, 0.018, 0.009]}
  - {tube: [[0, 0, 0], [0.75*w, 0, 0.1*h], [w, 0, 0.45*h], [flare*w, 0, 0.85*h]], radius: [0.017, 0.009], smooth: true, mirror: x}
  - {cylinder: [0.06, 0.018, [0, 0.11]], taper: 0, at: [flare*w, 0, 0.82*h], mirror: x}
  - {cylinder: [0.065, 0.018, [0, 0.13]], taper: 0, at: [0, 0, 1.05*h]}
variants:
  straight: {}
  flared: {sizes: {flare: 1.3..1.5}}
  narrow: {sizes: {w: 0.06..0.08}}
