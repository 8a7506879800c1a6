name: toolbox
aliases: [tool case]
keywords: [workshop, storage, tools, tool chest, mechanic, box]
description: An oblong case with a lid and a carrying handle on top.
sizes: {w: 0.38..0.58, d: w*(0.38..0.5), h: w*(0.33..0.48)}
define:
  grip: [{tube: [[-0.07, 0, h - 0.01], [-0.06, 0, h + 0.035], [0.06, 0, h + 0.035], [0.07, 0, h - 0.01]], radius: 0.009}, {box: [0.035, 0.015, 0.06], at: [0.3*w, -d/2, 0.66*h], mirror: x}]
variants:
  plastic: {weight: 2, parts: [{box: [0.94*w, 0.92*d, [0, 0.7*h]], taper: 1.04, corner: 0.02}, {box: [w, d, [0.68*h, h]], taper: 0.93, round: 0.015}, {use: grip}]}
  hip roof: {weight: 2, parts: [{box: [w, d, [0, 0.75*h]]}, {box: [w, d, [0.75*h, h]], taper: [1, 0.45]}, {use: grip}]}
  open tote: {parts: [{box: [w, d, [0, 0.65*h]], without: [top]}, {extrude: [[-d/2, 0], [d/2, 0], [d/2, 0.65*h], [0.025, 1.45*h], [-0.025, 1.45*h], [-d/2, 0.65*h]], plane: yz, depth: 0.016, at: [w/2, 0, 0], mirror: x}, {cylinder: [0.026, 0.026, w], turn: [0, 90, 0], at: [0, 0, 1.3*h]}]}
  flat lid: {parts: [{box: [w, d, [0, h]], round: 0.006}, {use: grip}]}
  lid open: {parts: [{box: [w, d, [0, 0.8*h]], without: [top]}, {box: [w, [-d, 0], [0, 0.2*h]], without: [bottom], turn: [-100, 0, 0], at: [0, d/2, 0.8*h]}]}
  cantilever: {parts: [{box: [w, d, [0, 0.55*h]], without: [top]}, {box: [w, d/2, 0.28*h], without: [top], at: [0, 0.52*d, 0.69*h], step: [0, 0.33*d, 0.28*h], repeat: 2, mirror: y}, {tube: [[w/2, 0, 0.4*h], [w/2, 0, 1.4*h], [0, 0, 1.4*h]], radius: 0.007, mirror: x}]}
