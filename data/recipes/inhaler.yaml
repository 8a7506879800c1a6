name: inhaler
keywords: [medical, asthma, medicine, puffer, pharmacy]
description: An L-shaped plastic sleeve with a canister in its top and a mouthpiece at its foot.
sizes: {h: 0.058..0.07, r: 0.013..0.015, lean: 5..18}
parts:
  - {parts: [{cylinder: [2*r, 2*r, [0, h]], square: 0.3}, {cylinder: [1.6*r, 1.6*r, [0, h + (0.01..0.02)]]}], turn: [-lean, 0, 0]}
  - {cylinder: [1.8*r, 1.4*r, [-0.8*r, 0.038]], square: 0.5, wall: 0.002, turn: [90, 0, 0], at: [0, 0, 0.005]}
