name: knife block
keywords: [kitchen, knives, storage, wooden, countertop]
description: A leaning or upright block with knife handles standing out of its top.
sizes: {w: 0.09..0.13, d: 0.09..0.12, h: 0.2..0.24}
define:
  handles: [{repeat: 2, step: [0, 0.45*d, 0], parts: [{box: [0.015, 0.024, [h, h + (0.09..0.12)]], round: 0.005, at: [-0.3*w, -0.22*d, 0], to: [0.3*w, -0.22*d, 0], repeat: 3, vary: true}]}]
variants:
  leaning:
    weight: 3
    parts:
      - {turn: [35, 0, 0], parts: [{box: [w, d, [-0.05, h]]}, {use: handles}]}
      - {box: [w, [-0.11, 0], [0, 0.085]]}
      - {box: [0.3, 0.4, [-0.2, 0]], cut: true}
  upright: {parts: [{box: [w, d, [0, h]], corner: 0.008}, {use: handles}]}
  round: {sizes: {d: w}, parts: [{cylinder: [1.1*w, 1.1*w, [0, h]]}, {use: handles}]}
