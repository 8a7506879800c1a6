name: toaster
keywords: [appliance, kitchen, toast, bread, breakfast]
description: A small, rounded box with bread slots on top and a lever at one end.
sizes:
  l: 0.24..0.3
  w: 0.14..0.18
  h: 0.16..0.2
  slots: 2
  edge: 0.015..0.05
parts:
  - {box: [l, w, [0, h]], round: edge, taper: 0.9..1}
  - {box: [0.62*l, 0.028, [0.3*h, 2*h]], at: [0, 0.055 - w/2, 0], to: [0, w/2 - 0.055, 0], repeat: slots, cut: true}
  - {box: [0.96*l, 0.94*w, [-0.008, 0.015]], corner: edge}
  - {box: [0.06, 0.035, 0.014], at: [0.48*l, 0, 0.68*h]}
  - {cylinder: [0.03, 0.03, 0.025], turn: [0, 90, 0], at: [l/2, 0.2*w, 0.3*h]}
variants:
  two slice:
    weight: 3
    sizes: {w: 0.16..0.19}
  four slice:
    sizes: {w: 0.27..0.32, slots: 4}
  long slot:
    sizes: {l: 0.36..0.42, w: 0.11..0.14, slots: 1}
  with toast:
    sizes: {w: 0.16..0.19}
    parts: [{box: [0.11, 0.012, [0.5*h, h + 0.06]], round: 0.005, at: [0, w/2 - 0.055, 0], mirror: y}]
  rounded:
    sizes: {w: 0.18..0.2, edge: 0.06..0.075}
