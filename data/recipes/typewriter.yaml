name: typewriter
keywords: [office, vintage, writing, keys, desk]
description: A sloping bank of keys in front of a body with a roller across its top.
sizes: {w: 0.28..0.34, h: 0.09..0.13, roll: w*(1.05..1.25)}
parts:
  - {extrude: [[-0.16, 0], [0.15, 0], [0.15, h], [0, h], [-0.04, 0.06], [-0.16, 0.022]], plane: yz, depth: w}
  - {ellipsoid: [0.55*w, 0.11, 0.07], at: [0, 0.04, h], cut: true}
  - {box: [0.82*w, 0.015, 0.008], at: [0, -0.145, 0.038], step: [0, 0.027, 0.011], repeat: 4}
  - {cylinder: [0.045, 0.045, roll], turn: [0, 90, 0], at: [0, 0.11, h + 0.015]}
  - {tube: [[-roll/2, 0.11, h + 0.03], [-roll/2, 0.02, h + 0.05]], radius: 0.005}
variants:
  portable: {}
  with paper: {parts: [{box: [0.21, 0.002, [0, 0.1..0.2]], turn: [-18, 0, 0], at: [0, 0.13, h]}]}
  upright: {sizes: {h: 0.18..0.23}}
  electric: {sizes: {w: 0.4..0.48, roll: 1.05*w}}
