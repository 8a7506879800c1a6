name: carton
keywords: [packaging, card, drink, grocery, container, takeaway]
description: A light card container, gabled, brick-shaped or with tuck-in flaps.
sizes: {w: 0.065..0.1, d: w*(0.6..0.8), h: w*(1.7..2.6)}
variants:
  gabled:
    weight: 3
    parts: [{box: [w, w, [0, h]]}, {box: [w, w, [h, h + 0.4*w]], taper: [1, 0.03]}, {box: [w, 0.003, [h, h + 0.55*w]]}]
  brick: {weight: 3, parts: [{box: [w, d, [0, h]], round: 0.003}, {cylinder: [0.026, 0.026, [h, h + 0.012]], at: [0.2*w, 0, 0], chance: 0.6}]}
  folding: {weight: 2, sizes: {w: 0.06..0.2, d: w*(0.3..0.5), h: w*(1.2..1.7)}, parts: [{box: [w, d, [0, h]]}]}
  shipping: {weight: 2, sizes: {w: 0.25..0.55, h: w*(0.5..0.9)}, parts: [{box: [w, d, [0, h]]}]}
  takeaway: {parts: [{box: [w, 0.85*w, [0, 1.2*w]], taper: 1.35}]}
  egg:
    sizes: {n: 3|5|6}
    parts:
      - {box: [0.05*n, 0.105, [0.035, 0.07]], taper: 0.88, corner: 0.012}
      - {cylinder: [0.028, 0.028, [0, 0.036]], taper: 1.7, at: [0.025*(1 - n), 0.025, 0], step: [0.05, 0, 0], repeat: n, mirror: y}
