name: rolling pin
keywords: [utensil, baking, dough, pastry, kitchen]
description: A long roller with a handle at each end, or one tapered piece.
sizes: {l: 0.11..0.15, r: 0.025..0.035, grip: 0.08..0.11}
variants:
  handles:
    weight: 3
    parts:
      - {revolve: [[r, 0], [r, l], [0.007, l + 0.004], [0.013, l + 0.6*grip], [0.009, l + grip]], turn: [0, 90, 0], mirror: x}
  tapered:
    parts:
      - {tube: [[-2*l, 0, 0], [0, 0, 0], [2*l, 0, 0]], radius: [0.45*r, 0.75*r, 0.45*r], smooth: true}
  plain:
    parts: [{cylinder: [1.5*r, 1.5*r, 3.4*l], turn: [0, 90, 0]}]
  knobbed:
    parts: [{revolve: [[0.85*r, 0], [0.85*r, 1.2*l], [0.009, 1.2*l + 0.012], [0.018, 1.2*l + 0.035], [0.01, 1.2*l + 0.05]], turn: [0, 90, 0], mirror: x}]
