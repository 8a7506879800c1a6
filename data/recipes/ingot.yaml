name: ingot
keywords: [metal, gold bar, casting, foundry, treasure, silver, bullion]
description: A cast bar of metal with sloping sides.
sizes: {l: 0.1..0.3, w: l*(0.3..0.45), h: l*(0.15..0.25)}
variants:
  cast: {weight: 3, parts: [{box: [l, w, h], taper: [0.85..0.92, 0.65..0.8], round: 0.06*h}]}
  flat: {parts: [{box: [l, 1.2*w, 0.45*h], taper: 0.95, round: 0.1*h}]}
  long: {sizes: {l: 0.4..0.7, w: 0.22*l, h: 0.14*l}, parts: [{box: [l, w, h], taper: [0.9, 0.55]}]}
