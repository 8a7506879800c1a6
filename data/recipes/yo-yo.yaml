name: yo-yo
keywords: [toy, string, spinning, skill, spool]
description: Two discs on a short axle, with a string between them.
sizes: {r: 0.026..0.03, t: 0.014..0.02}
parts: [{tube: [[0, -0.004, 0], [0, 0.004, 0]], radius: 0.008}, {tube: [[0, 0, 0], [0, 0, 0.06..0.14]], radius: 0.0008, bend: 20, chance: 0.5}]
variants:
  classic: {parts: [{revolve: [[0.95*r, 0.0015], [r, 0.35*t], [0.8*r, 0.85*t], [0, t]], turn: [90, 0, 0], mirror: y}]}
  butterfly: {parts: [{revolve: [[0.35*r, 0.0015], [r, 0.8*t], [r, 1.1*t], [0.85*r, 1.1*t], [0, 0.7*t]], turn: [90, 0, 0], mirror: y}]}
