name: tin
keywords: [container, metal, biscuit tin, sardine tin, tea caddy, packaging]
description: A small metal container, round or oblong, with a close lid.
sizes: {w: 0.066..0.085, d: w, h: w*(1.3..1.6), square: 0}
parts:
  - {cylinder: [w, d, [0, h]], square: square}
  - {cylinder: [w + 0.004, d + 0.004, [h - 0.008, h + 0.002]], square: square}
  - {cylinder: [w + 0.003, d + 0.003, [0, 0.003]], square: square}
variants:
  food: {weight: 3}
  biscuit: {weight: 2, sizes: {w: 0.16..0.26, h: w*(0.3..0.55)}}
  pocket: {weight: 2, sizes: {w: 0.09..0.12, d: 0.62*w, h: 0.02..0.03, square: 0.7}}
  caddy: {sizes: {w: 0.08..0.12, h: w*(1..1.5), square: 0.85}}
  polish: {sizes: {h: w*(0.25..0.45)}}
  oblong: {sizes: {w: 0.18..0.28, d: 0.7*w, h: 0.35*w, square: 0.85}}
