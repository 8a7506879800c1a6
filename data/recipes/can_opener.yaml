name: can opener
aliases: [tin opener]
keywords: [utensil, kitchen, cans, opener, crank]
description: Two hinged handles with a cutting wheel and a butterfly key at the head.
sizes: {l: 0.14..0.17, gap: 0.014..0.02, thick: 0.008}
parts:
  - {tube: [[0, 0.005, 0], [0.3*l, 0.6*gap, 0], [l, gap, 0]], radius: [0.005, thick, thick], ends: round, mirror: y}
  - {box: [0.05, 0.034, 0.012], corner: 0.012}
  - {cylinder: [0.02, 0.02, [-0.014, 0]], at: [-0.008, 0.006, 0]}
  - {cylinder: [0.012, 0.012, [0, 0.02]]}
  - {ellipsoid: [0.07, 0.01, 0.026], square: 0.5, turn: [0, 0, 0..180], at: [0, 0, 0.028]}
variants:
  padded: {weight: 2}
  wire: {sizes: {thick: 0.004, l: 0.12..0.14}}
  open: {sizes: {gap: 0.035..0.05}}
