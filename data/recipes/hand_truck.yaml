name: hand truck
aliases: [sack truck, sack barrow]
keywords: [warehouse, trolley, dolly, moving, delivery, cart]
description: An upright frame on two wheels, with a toe plate at its foot.
sizes: {h: 1.1..1.3, w: 0.32..0.42, r: 0.1..0.13, toe: 0.18..0.3}
parts:
  - {box: [w + 0.04, [-toe, 0], 0.008]}
  - {box: [w, 0.012, 0.035], at: [0, 0, 0.25*h], to: [0, 0, 0.75*h], repeat: 3}
  - {cylinder: [2*r, 2*r, 0.07], turn: [0, 90, 0], at: [w/2 + 0.06, r + 0.01, r], mirror: x}
  - {tube: [[w/2, 0, 0.4], [w/2, r + 0.01, r], [0, r + 0.01, r]], radius: 0.01, mirror: x}
variants:
  loop handle: {weight: 2, parts: [{tube: [[w/2, 0, 0], [w/2, 0, 0.82*h], [0.42*w, 0.06, 0.95*h], [0, 0.09, h]], radius: 0.014, mirror: x}]}
  twin grips: {weight: 2, parts: [{tube: [[w/2, 0, 0], [w/2, 0, 0.85*h], [w/2, 0.06, 0.95*h], [w/2, 0.2, h]], radius: 0.015, mirror: x}]}
  centre strap: {parts: [{tube: [[w/2, 0, 0], [w/2, 0, h - 0.05], [w/2 - 0.05, 0, h], [0, 0, h]], radius: 0.015, mirror: x}, {box: [0.05, 0.008, [0, h]]}]}
