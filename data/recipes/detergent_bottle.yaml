name: detergent bottle
parent: bottle
keywords: [cleaning, laundry, bleach bottle, fabric softener, dish soap, household]
description: A flattened plastic bottle with a big cap, and a handle through the larger ones.
sizes: {h: 0.24..0.32, w: h*(0.52..0.68), d: h*(0.28..0.36)}
variants:
  handled:
    weight: 3
    parts:
      - {revolve: [[0.46*w, 0], [w/2, 0.1*h], [w/2, 0.5*h], [0.4*w, 0.75*h], [0.18*w, 0.86*h]], square: 0.5, scale: [1, d/w, 1]}
      - {ellipsoid: [0.2*w, 4*d, 0.32*h], square: 0.4, turn: [0, -12, 0], at: [0.24*w, 0, 0.54*h], cut: true}
      - {cylinder: [0.06, 0.06, [0.78*h, h]], taper: 0.9, at: [-0.08*w, 0, 0]}
  cleanser:
    weight: 2
    sizes: {h: 0.22..0.27, w: h*(0.36..0.42)}
    parts:
      - {revolve: [[0.46*w, 0], [w/2, 0.15*h], [0.38*w, 0.55*h], [0.42*w, 0.72*h], [0.2*w, 0.89*h]], square: 0.3, scale: [1, 0.62, 1]}
      - {cylinder: [0.034, 0.034, [0.85*h, h]], taper: 0.85}
  round jug:
    parts:
      - {revolve: [[0.46*w, 0], [0.46*w, 0.58*h], [0.02, 0.92*h], [0.02, h]]}
      - {tube: [[0.01, 0, 0.87*h], [0.38*w, 0, 0.83*h], [0.39*w, 0, 0.55*h]], radius: 0.012, smooth: true}
  angled neck:
    sizes: {w: 0.09..0.1, h: 0.24..0.27}
    parts:
      - {box: [w, 0.05, [0, 0.7*h]], round: 0.018, taper: 0.85}
      - {tube: [[0, 0, 0.64*h], [-0.018, 0, 0.82*h], [0.03, 0, h]], radius: [0.024, 0.015, 0.013]}
