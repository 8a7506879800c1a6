name: projector
aliases: [video projector]
keywords: [electronics, presentation, cinema, beamer, film projector]
description: A low case with a lens in its front, or a film machine with two reels.
sizes: {w: 0.26..0.4, d: w*(0.7..0.85), h: w*(0.26..0.36), x: 0.25*w}
parts:
  - {box: [w, d, [0.01, h]], round: 0.01..0.025}
  - {revolve: [[0.04, 0], [0.04, 0.03], [0.033, 0.03], [0, 0.02]], turn: [90, 0, 0], at: [x, 0.005 - d/2, 0.55*h]}
  - {cylinder: [0.025, 0.025, [0, 0.02]], at: [0.36*w, 0.36*d, 0], mirror: xy}
variants:
  office: {weight: 2}
  home cinema: {sizes: {w: 0.4..0.5, x: 0}}
  ceiling: {parts: [{revolve: [[0.08, h], [0.02, h + 0.02], [0.02, h + 0.25], [0.07, h + 0.26]]}]}
  film:
    sizes: {w: 0.13, d: 0.28, h: 0.22, x: 0}
    parts: [{cylinder: [0.2, 0.2, 0.018], turn: [0, 90, 0], at: [0, 0.13, 0.35], mirror: y}, {tube: [[0.02, 0.06, 0.2], [0.02, 0.13, 0.35]], radius: 0.012, mirror: y}]
