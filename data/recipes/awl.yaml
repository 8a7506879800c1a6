name: awl
aliases: [bradawl]
keywords: [tool, leatherwork, piercing, point, punch, ice pick]
description: A bulbous handle with a thin steel spike.
sizes: {r: 0.013..0.02, grip: 0.06..0.09, l: 0.05..0.1}
parts: [{revolve: [[0.002, 0], [0.002, 0.6*l], [0, l]]}]
variants:
  pear: {parts: [{revolve: [[0, -grip], [r, -0.75*grip], [0.5*r, -0.25*grip], [0.35*r, 0]], smooth: true}]}
  straight: {parts: [{tube: [[0, 0, -grip], [0, 0, 0]], radius: [0.7*r, 0.7*r, 0.45*r], ends: round}]}
