name: utility knife
aliases: [box cutter]
parent: knife
keywords: [tool, cutter, blade, craft knife, stanley knife]
description: A thick, flat handle from which a short, slanted blade sticks out.
sizes: {l: 0.13..0.16, h: 0.025..0.036, t: 0.014..0.02, out: 0.018..0.03}
parts:
  - {extrude: [[-0.01, -0.009], [out, -0.009], [out - 0.014, 0.009], [-0.01, 0.009]], plane: xz, depth: 0.001}
variants:
  retractable: {weight: 2, parts: [{extrude: [[0, -0.01], [0, 0.01], [-0.25*l, h/2], [-0.7*l, 0.45*h], [-l, 0.15*h], [-0.97*l, -0.75*h], [-0.55*l, -0.4*h]], plane: xz, depth: t}, {box: [0.018, 0.008, 0.008], at: [-0.25*l, 0, h/2]}]}
  snap off: {weight: 2, parts: [{box: [[-l, -0.015], t, h], round: 0.005}, {box: [[-0.02, 0], 0.004, 0.022]}, {box: [0.025, 0.008, 0.012], at: [-0.4*l, -t/2, 0]}]}
  slim: {parts: [{box: [[-l, 0], 0.008, 0.018], round: 0.002}]}
