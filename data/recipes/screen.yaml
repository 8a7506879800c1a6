name: screen
keywords: [display, panel, monitor, projection, divider, flat]
description: A flat, upright panel that shows a picture or hides a view.
sizes: {w: 0.48..0.7, h: 0.58*w}
variants:
  on a foot:
    weight: 3
    parts:
      - {box: [w, 0.03, [0.1, 0.1 + h]]}
      - {box: [0.07, 0.03, [0, 0.25]], at: [0, 0.03, 0]}
      - {box: [0.42*w, 0.18, [0, 0.015]], corner: 0..0.08}
  on the wall:
    weight: 2
    sizes: {w: 0.9..1.7}
    parts:
      - {box: [w, 0.04, h]}
  roller:
    weight: 2
    sizes: {w: 1.6..2.8, h: 0.68*w}
    parts:
      - {box: [w, 0.006, [-h, 0]]}
      - {box: [w + 0.12, 0.09, 0.09]}
      - {box: [w, 0.025, 0.025], at: [0, 0, -h]}
  folding:
    parts:
      - {box: [0.48, 0.025, [0, 1.75]], turn: [0, 0, 30 - 60*(i % 2)], step: [0.415, 0, 0], repeat: 3|4}
  on feet:
    sizes: {w: 0.9..1.6}
    parts:
      - {box: [w, 0.04, [0.08, 0.7..1.6]]}
      - {box: [0.04, 0.35, [0, 0.09]], taper: [1, 0.2], at: [0.4*w, 0, 0], mirror: x}
