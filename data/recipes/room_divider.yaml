name: room divider
aliases: [folding screen, partition]
parent: screen
keywords: [furniture, privacy, panels, office, shoji, divider]
description: Tall, thin panels, hinged in a zigzag or standing on feet.
sizes: {w: 0.4..0.55, h: 1.6..1.9, n: 3|4, fold: 20..38}
variants:
  folding:
    weight: 3
    parts:
      - {turn: [0, 0, fold*(1 - 2*(i % 2))], step: [w*cos(fold), 0, 0], repeat: n, parts: [{box: [w, 0.02, [0.08, h]]}, {box: [0.03, 0.03, [0, h]], at: [w/2 - 0.015, 0, 0], mirror: x}]}
  office panel:
    weight: 2
    sizes: {w: 0.9..1.8, h: 1.2..1.8}
    parts:
      - {box: [w, 0.045, [0.04, h]]}
      - {box: [0.05, 0.42, [0, 0.04]], at: [0.4*w, 0, 0], mirror: x}
  arched:
    sizes: {n: 3|4|5}
    parts:
      - {turn: [0, 0, fold*(1 - 2*(i % 2))], step: [w*cos(fold), 0, 0], repeat: n, parts: [{box: [w, 0.025, [0, h - w/2]]}, {cylinder: [w, w, 0.025], turn: [90, 0, 0], at: [0, 0, h - w/2]}]}
  slatted:
    sizes: {w: 1..1.6, h: 2..2.4}
    parts:
      - {box: [0.035, 0.08, [0, h]], at: [-w/2, 0, 0], to: [w/2, 0, 0], repeat: w/0.12}
      - {box: [w, 0.1, 0.04], to: [0, 0, h], repeat: 2}
