name: container
keywords: [storage, packaging, plastic, receptacle, tote, canister]
description: A box, tub or drum that holds things, with or without its lid.
sizes: {w: 0.15..0.6, d: w*(0.6..0.78), h: w*(0.35..0.65), square: 0.85}
define:
  lidded:
    - {cylinder: [0.9*w, 0.88*d, [0, h]], taper: 1.08, square: square}
    - {cylinder: [1.02*w, 1.02*d, [0.9*h, 1.02*h]], square: square}
variants:
  lidded box: {weight: 3, parts: [{use: lidded}]}
  round: {weight: 2, sizes: {w: 0.08..0.25, d: w, h: w*(0.6..1.5), square: 0}, parts: [{use: lidded}]}
  open box: {weight: 2, parts: [{box: [0.9*w, 0.88*d, [0, h]], taper: 1.1, corner: 0.05*w, without: [top]}]}
  tall: {sizes: {w: 0.1..0.35, h: w*(1.1..1.9)}, parts: [{use: lidded}]}
  shallow: {sizes: {w: 0.14..0.3, h: w*(0.2..0.3)}, parts: [{use: lidded}]}
  necked: {sizes: {w: 0.12..0.28, h: w*(1.2..1.6)}, parts: [{box: [w, d, [0, h]], round: 0.12*w}, {cylinder: [0.25*w, 0.25*w, [h, 1.1*h]], at: [0.22*w, 0, 0]}]}
  freight: {sizes: {w: 6.06|12.19}, parts: [{box: [w, 2.44, [0, 2.59]]}]}
