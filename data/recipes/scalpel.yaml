name: scalpel
parent: knife
keywords: [medical, surgery, blade, craft knife, instrument]
description: A slim handle with a very small blade at its tip.
sizes: {l: 0.11..0.135, b: 0.022..0.035}
parts: [{extrude: [[-0.004, 0.003], [b, 0.003], [0.8*b, -0.002], [0.4*b, -0.005], [-0.004, -0.002]], plane: xz, depth: 0.0006}]
variants:
  flat: {weight: 2, parts: [{extrude: [[0, 0.002], [-0.2*l, 0.005], [-l, 0.004], [-l, -0.003], [-0.25*l, -0.006], [0, -0.002]], plane: xz, depth: 0.003}]}
  round: {parts: [{tube: [[0, 0, 0], [-l, 0, 0]], radius: 0.004}]}
