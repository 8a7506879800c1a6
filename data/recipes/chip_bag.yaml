name: chip bag
aliases: [bag of chips, crisp packet, bag of crisps, chips bag]
parent: packet
keywords: [packaging, snack, crisps, potato chips, foil, grocery]
description: A puffed foil pillow with a flat seam at each end.
sizes: {w: 0.17..0.24, h: w*(1.3..1.5), d: w*(0.28..0.4)}
define:
  pillow:
    - {cylinder: [0.9*w, d, [0, 0.22*h]], square: 0.25, taper: [1.02, 0.85], mirror: z}
    - {cylinder: [0.92*w, 0.85*d, [0.22*h, 0.46*h]], square: 0.25, taper: [1.08, 0.04], mirror: z}
    - {box: [w, 0.002, [0.44*h, h/2]], mirror: z}
variants:
  standing: {weight: 2, parts: [{use: pillow}]}
  lying: {parts: [{use: pillow, turn: [90, 0, 0]}]}
  snack size: {sizes: {w: 0.12..0.15, h: 1.25*w}, parts: [{use: pillow}]}
  tall: {sizes: {h: w*(1.6..1.8)}, parts: [{use: pillow}]}
