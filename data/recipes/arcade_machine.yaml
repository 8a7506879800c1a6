name: arcade machine
aliases: [arcade cabinet]
keywords: [electronics, video game, coin-op, retro, slot machine]
description: A tall cabinet with a recessed screen, a jutting control shelf and a sign on top.
sizes: {w: 0.6..0.75, d: 0.75..0.9, h: 1.7..1.9, low: 0}
parts:
  - {extrude: [[0.15, low], [d, low], [d, h - 0.15], [d - 0.2, h], [0.15, h], [0.15, h - 0.2], [0.4, h - 0.27], [0.3, 1.05], [0, 0.97], [0, 0.88], [0.15, 0.82]], plane: yz, depth: w}
  - {extrude: [[0.15, 0.95], [0.5, 0.95], [0.5, h], [0.13, h], [0.13, h - 0.2], [0.25, h - 0.4]], plane: yz, depth: 0.02, at: [w/2, 0, 0], mirror: x}
  - {tube: [[0.22*w, 0.12, 0.98], [0.22*w, 0.12, 1.09]], radius: [0.006, 0.02], ends: round, mirror: x}
variants:
  upright: {weight: 3}
  four player: {parts: [{box: [1.5*w, [-0.1, 0.28], [0.87, 1]]}]}
  bar top: {sizes: {low: 0.8, h: 1.5..1.6, d: 0.65, w: 0.5}}
