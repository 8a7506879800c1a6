name: oil can
aliases: [oiler]
keywords: [tool, lubricant, workshop, spout, mechanic]
description: A small can with a long, thin, tapering spout.
sizes: {r: 0.035..0.05, h: 0.08..0.12, l: 0.1..0.17}
variants:
  pump: {weight: 2, parts: [{revolve: [[r, 0], [r, 0.8*h], [0.45*r, h], [0.45*r, 1.2*h]]}, {tube: [[0, 0, h], [0.2*l, 0, 1.5*h], [l, 0, 1.2*h + 0.7*l]], radius: [0.006, 0.002], smooth: true}, {tube: [[0, 0, 1.1*h], [-1.8*r, 0, h], [-1.8*r, 0, 0.3*h]], radius: 0.004, flatten: [1, 2, 1]}]}
  thumb: {parts: [{revolve: [[r, 0], [0.9*r, 0.25*h], [0.55*r, 0.48*h], [0.2*r, 0.58*h], [0.2*r, 0.7*h], [0.005, 0.72*h], [0.0015, 0.6*h + l]]}]}
  conical: {parts: [{revolve: [[1.3*r, 0], [1.3*r, 0.2*h], [0.4*r, 1.2*h], [0.4*r, 1.35*h]]}, {tube: [[0, 0, 0.4*h], [1.3*l, 0, 1.6*h]], radius: [0.012, 0.003]}, {ring: 0.4*h, radius: 0.004, turn: [90, 0, 0], at: [-1.1*r, 0, 0.7*h]}]}
