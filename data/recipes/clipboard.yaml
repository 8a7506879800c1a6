name: clipboard
keywords: [stationery, office, paper, checklist, writing]
description: A thin board with a sprung clip at its top edge.
sizes: {w: 0.22..0.24, l: 0.31..0.35}
parts: [{box: [w, l, [0, 0.004]], corner: 0.012}, {box: [0.9*w, 0.86*l, [0, 0.006]], at: [0, -0.02*l, 0], chance: 0.6}]
variants:
  lever clip:
    parts:
      - {tube: [[-0.06, 0.43*l, 0.008], [0.06, 0.43*l, 0.008]], radius: 0.012}
      - {extrude: [[-0.05, 0], [0.05, 0], [0.016, 0.025], [0.014, 0.055], [-0.014, 0.055], [-0.016, 0.025]], depth: 0.002, turn: [25, 0, 0], at: [0, 0.43*l, 0.016]}
  low clip: {parts: [{box: [0.11, 0.03, [0, 0.014]], round: 0.004, at: [0, 0.44*l, 0]}]}
  small: {sizes: {w: 0.15..0.17, l: 0.23}, parts: [{box: [0.08, 0.03, [0, 0.018]], round: 0.006, at: [0, 0.43*l, 0]}]}
