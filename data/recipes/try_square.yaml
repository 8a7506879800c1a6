name: try square
keywords: [tool, measuring, right angle, framing square, woodworking, carpenter square]
description: Two straight arms fixed at a right angle.
sizes: {l: 0.15..0.3}
variants:
  stock and blade: {weight: 2, parts: [{box: [[0, l], [0, 0.04], 0.002]}, {box: [[0, 0.04], [0, 0.65*l], 0.016]}]}
  framing: {sizes: {l: 0.4..0.6}, parts: [{box: [[0, l], [0, 0.05], 0.002]}, {box: [[0, 0.04], [0, 0.67*l], 0.002]}]}
  combination: {parts: [{box: [[-0.07, l], [0, 0.025], 0.002]}, {extrude: [[0.04, 0.015], [0.04, 0.1], [0.02, 0.1], [0, 0.06], [-0.06, 0.06], [-0.02, 0.015]], depth: 0.018}]}
