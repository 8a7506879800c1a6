name: peg
keywords: [hardware, tent peg, dowel, stake, wooden, plug]
description: A short pin of wood or metal, tapered, knobbed or hooked.
sizes: {l: 0.05..0.12, r: l*(0.08..0.12)}
variants:
  tapered: {parts: [{cylinder: [1.3*r, 1.3*r, l], taper: 1.3..1.8}]}
  knobbed: {parts: [{revolve: [[0.7*r, 0], [0.7*r, 0.2*l], [1.3*r, 0.2*l], [0.7*r, 0.75*l], [1.5*r, 0.87*l], [1.2*r, 0.96*l], [0, l]]}]}
  tent: {sizes: {l: 0.18..0.25}, parts: [{tube: [[0, 0, 0], [0, 0, l - 0.01], [0.012, 0, l], [0.025, 0, l - 0.008], [0.027, 0, l - 0.025]], radius: 0.003}]}
  stake: {sizes: {l: 0.2..0.45}, parts: [{box: [0.11*l, 0.09*l, [0.25*l, l]]}, {box: [0.01*l, 0.009*l, [0, 0.25*l]], taper: 11}]}
