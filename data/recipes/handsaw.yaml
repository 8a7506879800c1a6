name: handsaw
parent: saw
keywords: [tool, cutting, woodworking, carpentry, tenon saw, rip saw, panel saw]
description: A broad, tapering blade with a closed grip at its heel.
sizes: {l: 0.4..0.58, h: 0.1..0.14, toe: 0.3..0.55}
define:
  grip:
    - {box: [[-0.12, 0.03], 0.025, [0, 0.13]], round: 0.012}
    - {ellipsoid: [0.045, 0.2, 0.09], square: 0.4, turn: [0, 15, 0], at: [-0.06, 0, 0.065], cut: true}
  blade:
    - {extrude: [[0, 0], [l, 0], [l, toe*h], [0, h]], plane: xz, depth: 0.002}
variants:
  panel: {weight: 3, parts: [{use: blade}, {use: grip}]}
  tenon:
    sizes: {l: 0.25..0.35, h: 0.08, toe: 1}
    parts: [{use: blade}, {box: [[0, l], 0.008, 0.018], at: [0, 0, h]}, {use: grip, turn: [0, 15, 0], at: [0, 0, 0.02]}]
  pruning:
    sizes: {l: 0.2..0.33, h: 0.04}
    parts: [{use: blade}, {tube: [[0.01, 0, 0.02], [-0.08, 0, 0.015], [-0.15, 0, -0.03]], radius: 0.017, smooth: true, ends: round}]
  toolbox: {sizes: {l: 0.3..0.38, toe: 0.5..0.7}, parts: [{use: blade}, {use: grip}]}
