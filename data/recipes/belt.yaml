name: belt
keywords: [clothing, accessory, leather, strap, waist, buckle]
description: A long, narrow strap with a buckle, in a loop, coiled or laid out.
sizes: {r: 0.13..0.17, w: 0.028..0.045}
define:
  buckle: [{tube: [[0, 0, 0.62*w], [0.028, 0, 0.62*w], [0.028, 0, -0.62*w], [-0.028, 0, -0.62*w], [-0.028, 0, 0.62*w], [0, 0, 0.62*w]], radius: 0.004}, {box: [0.05, 0.006, 0.005]}]
variants:
  fastened: {weight: 3, parts: [{cylinder: [2*r, 1.6*r, w], wall: 0.004}, {use: buckle, at: [0, -0.8*r - 0.003, 0]}]}
  coiled: {parts: [{cylinder: [0.05 + 0.018*i, 0.05 + 0.018*i, w], wall: 0.004, repeat: 4}, {box: [[0, 0.08], 0.004, w], at: [0, -0.05, 0]}, {use: buckle, at: [0.1, -0.05, 0]}]}
  laid out: {parts: [{box: [[0, 6.5*r], w, 0.004], corner: 0.01}, {use: buckle, turn: [90, 0, 0], at: [-0.02, 0, 0]}]}
  with pouches: {parts: [{cylinder: [2*r, 2*r, 1.2*w], wall: 0.005}, {use: buckle, at: [0, -r, 0]}, {box: [0.04, 0.07, 0.09], round: 0.01, at: [r + 0.018, 0, -0.015], around: 4, arc: 180}]}
