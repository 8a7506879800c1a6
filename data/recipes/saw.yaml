name: saw
keywords: [tool, cutting, woodworking, carpentry, bow saw, coping saw]
description: A long, thin blade with a grip at one end, bare or stretched in a frame.
sizes: {l: 0.4..0.58, h: 0.1..0.14, toe: 0.3..0.55}
define:
  grip:
    - {box: [[-0.12, 0.03], 0.025, [0, 0.13]], round: 0.012}
    - {ellipsoid: [0.045, 0.2, 0.09], square: 0.4, turn: [0, 15, 0], at: [-0.06, 0, 0.065], cut: true}
  blade:
    - {extrude: [[0, 0], [l, 0], [l, toe*h], [0, h]], plane: xz, depth: 0.002}
variants:
  panel: {weight: 3, parts: [{use: blade}, {use: grip}]}
  hacksaw:
    weight: 2
    sizes: {l: 0.3, h: 0.09..0.12}
    parts:
      - {box: [[0, l], 0.002, 0.013], at: [0, 0, 0.01]}
      - {tube: [[0, 0, h], [l - 0.04, 0, h], [l, 0, 0.7*h], [l, 0, 0]], radius: 0.009, flatten: [1, 0.6, 1]}
      - {use: grip, scale: 0.9}
  tenon:
    sizes: {l: 0.25..0.35, h: 0.08, toe: 1}
    parts: [{use: blade}, {box: [[0, l], 0.008, 0.018], at: [0, 0, h]}, {use: grip, turn: [0, 15, 0], at: [0, 0, 0.02]}]
  bow:
    parts:
      - {box: [[0, l], 0.002, 0.02]}
      - {tube: [[0, 0, 0], [0.08*l, 0, 0.32*l], [0.6*l, 0, 0.3*l], [l, 0, 0]], radius: 0.012, smooth: true}
  pruning:
    sizes: {l: 0.2..0.33, h: 0.04}
    parts: [{use: blade}, {tube: [[0.01, 0, 0.02], [-0.08, 0, 0.015], [-0.15, 0, -0.03]], radius: 0.017, smooth: true, ends: round}]
  coping: {parts: [{tube: [[0, 0, 0], [0, 0, 0.12], [0.16, 0, 0.12], [0.16, 0, 0]], radius: 0.004}, {box: [[0, 0.16], 0.001, 0.004]}, {tube: [[0, 0, 0], [-0.11, 0, 0]], radius: [0.008, 0.015], ends: round}]}
  two man: {sizes: {l: 0.55..0.8}, parts: [{extrude: [[0, -0.03], [l/2, -0.015], [l, 0.03], [l, 0.1], [0, 0.1]], plane: xz, depth: 0.002, mirror: x}, {cylinder: [0.035, 0.035, [0.05, 0.28]], at: [l, 0, 0], mirror: x}]}
