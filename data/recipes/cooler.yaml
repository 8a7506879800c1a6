name: cooler
aliases: [cool box, ice chest, esky]
keywords: [container, insulated, picnic, camping, drinks]
description: A thick-walled, lidded chest with a swing handle or end grips.
sizes: {w: 0.38..0.48, d: w*(0.58..0.7), h: w*(0.7..0.95)}
parts:
  - {box: [0.93*w, 0.93*d, [0, 0.88*h]], taper: 1.06, round: 0.025}
  - {box: [1.02*w, 1.02*d, [0.83*h, h]], round: 0.018}
define:
  grips: [{tube: [[w/2, -0.08, 0.75*h], [w/2 + 0.035, -0.08, 0.58*h], [w/2 + 0.035, 0.08, 0.58*h], [w/2, 0.08, 0.75*h]], radius: 0.011, mirror: x}]
variants:
  swing handle: {weight: 2, parts: [{tube: [[-0.52*w, 0, 0], [-0.5*w, 0, 0.2], [0.5*w, 0, 0.2], [0.52*w, 0, 0]], radius: 0.012, turn: [0|0|70, 0, 0], at: [0, 0, 0.78*h]}]}
  chest: {weight: 2, sizes: {w: 0.6..0.9, d: 0.38..0.45, h: 0.38..0.45}, parts: [{use: grips}]}
  wheeled: {sizes: {w: 0.55..0.7, h: 0.45}, parts: [{use: grips}, {cylinder: [0.16, 0.16, 0.045], turn: [90, 0, 0], at: [0.38*w, d/2, 0.06], mirror: y}]}
