name: banner
keywords: [symbol, heraldry, medieval, ribbon, pennant, sign]
description: A cloth hanging from a crossbar, or a long ribbon with forked ends.
sizes: {w: 0.5..0.9, h: w*(1.6..2.6), tip: -0.25|0.25|0}
define:
  cloth: [{extrude: [[-w/2, 0], [w/2, 0], [w/2, -h], [0, tip*w - h], [-w/2, -h]], plane: xz, depth: 0.008}, {tube: [[-0.6*w, 0, 0], [0.6*w, 0, 0]], radius: 0.02, ends: round}]
variants:
  hanging: {weight: 2, parts: [{use: cloth}, {tube: [[-w/2, 0, 0], [0, 0, 0.3*w], [w/2, 0, 0]], radius: 0.006, chance: 0.5}]}
  on a pole: {parts: [{use: cloth}, {revolve: [[0.022, -h - 1], [0.022, 0.15], [0.045, 0.2], [0, 0.35]], at: [0, 0.04, 0]}]}
  ribbon: {parts: [{scale: w, parts: [{box: [1.4, 0.02, 0.3]}, {extrude: [[0.5, 0.04], [1.05, 0.04], [0.92, -0.11], [1.05, -0.26], [0.5, -0.26]], plane: xz, depth: [0.01, 0.04], mirror: x}]}]}
  between posts: {sizes: {w: 2..3.5, h: 0.6..1}, parts: [{box: [w, 0.008, [-h, 0]]}, {tube: [[w/2, 0, 0.05], [w/2, 0, -2.2]], radius: 0.03, mirror: x}]}
  roll up: {sizes: {w: 0.85, h: 2}, parts: [{box: [w, 0.006, [0, h]]}, {box: [w + 0.03, 0.18, 0.08], round: 0.025}, {tube: [[0, 0.05, 0], [0, 0.02, h]], radius: 0.009}]}
