name: cement mixer
aliases: [concrete mixer]
keywords: [construction, machine, drum, mortar, building site]
description: A tilted, open-mouthed drum on a stand with two wheels.
sizes: {r: 0.28..0.36, tilt: 30..65, h: 0.85..0.98}
parts:
  - {revolve: [[0, -0.8*r], [0.75*r, -0.75*r], [r, -0.3*r], [r, 0.3*r], [0.6*r, 1.2*r]], wall: 0.008, turn: [tilt, 0, 0], at: [0, 0, h]}
variants:
  yoke:
    weight: 2
    parts:
      - {cylinder: [0.24, 0.24, 0.06], turn: [90, 0, 0], at: [0.42, 0.33, 0.12], mirror: y}
      - {tube: [[0.42, -0.33, 0.12], [0.42, 0.33, 0.12]], radius: 0.018}
      - {tube: [[0, 0, h], [0.42, 0, h], [0.42, 0, 0.4], [0, 0, 0.4]], radius: 0.025, square: 1, mirror: x}
      - {tube: [[0.42, 0, 0.45], [0.42, 0.28, 0.12]], radius: 0.022, mirror: y}
      - {tube: [[-0.42, 0, 0.45], [-0.48, 0.25, 0]], radius: 0.022, mirror: y}
      - {box: [0.2, 0.26, 0.36], round: 0.03, at: [0.52, 0, h - 0.05]}
      - {parts: [{ring: 0.24, radius: 0.013}, {box: [0.48, 0.02, 0.02], around: 2, arc: 90}, {cylinder: [0.04, 0.04, [0, 0.1]]}], turn: [0, 90, 0], at: [-0.52, 0, h]}
  barrow: {sizes: {h: 0.68}, parts: [{box: [0.3, 0.3, 0.3], round: 0.04, at: [0, 0.25, 0.42]}, {tube: [[0.3, 0.33, 0.12], [0.36, 0, 0.38], [0.36, -0.65, 0.6]], radius: 0.02, mirror: x}, {tube: [[0.36, -0.1, 0.41], [0.3, -0.35, 0], [0, -0.35, 0]], radius: 0.02, mirror: x}, {cylinder: [0.24, 0.24, 0.06], turn: [0, 90, 0], at: [0.34, 0.33, 0.12], mirror: x}, {box: [0.68, 0.05, 0.05], at: [0, 0.33, 0.12]}, {box: [0.06, 0.06, [0.12, 0.35]], at: [0, 0.33, 0]}]}
