name: headboard
aliases: [bedhead]
keywords: [furniture, bedroom, bed, panel, upholstered, footboard]
description: The upright panel or railing at the head of a bed.
sizes: {w: 1..2, h: 1..1.4, low: 0.3..0.5, t: 0.05..0.1}
parts:
  - {box: [0.06, 0.04, [0, low + 0.1]], at: [w/2 - 0.03, 0, 0], mirror: x}
variants:
  padded:
    weight: 3
    parts:
      - {box: [w, t, [low, h]], round: 0.3*t}
  arched:
    weight: 2
    parts:
      - {extrude: [[-w/2, low], [w/2, low], [w/2, 0.8*h], [0.35*w, 0.86*h], [0.2*w, 0.97*h], [0, h], [-0.2*w, 0.97*h], [-0.35*w, 0.86*h], [-w/2, 0.8*h]], plane: xz, depth: t}
  slatted:
    weight: 2
    parts:
      - {box: [0.06, 0.06, [0, h + 0.05]], at: [w/2 - 0.03, 0, 0], mirror: x}
      - {box: [w, 0.035, 0.08], at: [0, 0, low], to: [0, 0, h - 0.04], repeat: 2}
      - {box: [0.02..0.06, 0.018, [low, h]], at: [-0.39*w, 0, 0], to: [0.39*w, 0, 0], repeat: 6..11}
  winged:
    parts:
      - {box: [w, t, [low, h]]}
      - {box: [0.08, [-0.2, t/2], [0, h]], round: 0.03, at: [w/2, 0, 0], mirror: x}
