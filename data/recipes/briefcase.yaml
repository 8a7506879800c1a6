name: briefcase
aliases: [attache case]
parent: bag
keywords: [office, business, documents, luggage, laptop bag]
description: A flat, oblong case with a handle on its long top edge.
sizes: {w: 0.4..0.47, h: 0.29..0.35, d: 0.07..0.12}
define:
  handle: [{tube: [[-0.065, 0, 0], [-0.055, 0, 0.045], [0.055, 0, 0.045], [0.065, 0, 0]], radius: 0.009}]
variants:
  hard: {weight: 2, parts: [{box: [w, d, [0, h]], round: 0.008..0.025}, {box: [0.04, 0.03, 0.014], at: [0.32*w, 0, h], mirror: x}, {use: handle, at: [0, 0, h]}]}
  flap over: {parts: [{box: [w, 1.3*d, [0, h]], round: 0.015, taper: [1, 0.6]}, {box: [w, 1.15*d, [0.5*h, h]], round: 0.025}, {use: handle, at: [0, 0, h]}]}
  soft: {parts: [{box: [w, d, [0, h]], round: 0.03}, {use: handle, scale: [1.2, 0.7, 2.4], at: [0, 0.35*d, h - 0.02], mirror: y}]}
  open: {parts: [{box: [w, [-h, 0], [0, 0.6*d]], without: [top]}, {box: [w, [-h, 0], [0, 0.4*d]], without: [bottom], turn: [-100, 0, 0], at: [0, 0, 0.6*d]}, {use: handle, turn: [90, 0, 0], at: [0, -h, 0.3*d]}]}
