name: soldering iron
keywords: [tool, electronics, solder, heat, repair]
description: A pen-like grip with a thin metal barrel and a pointed tip.
sizes: {grip: 0.1..0.13, r: 0.009..0.013, l: 0.07..0.1}
parts: [{revolve: [[0.003, -grip - 0.035], [0.7*r, -grip], [r, -0.4*grip], [0.85*r, -0.01], [1.4*r, 0], [0.004, 0.004], [0.004, 0.7*l], [0.0025, 0.72*l], [0.002, 0.92*l], [0, l]], turn: [0, 90, 0]}]
variants:
  pencil: {weight: 2}
  corded: {parts: [{tube: [[-grip, 0, 0], [-grip - 0.12, 0, 0]], radius: 0.0028, bend: 80}]}
  heavy: {sizes: {r: 0.015, l: 0.14}, parts: [{tube: [[0.55*l, 0, 0], [l, 0, 0]], radius: [0.009, 0.009, 0.009, 0.002]}]}
