name: toothbrush
keywords: [toiletry, bathroom, teeth, dental, hygiene, brush]
description: A slim handle with a small block of bristles on one side of its tip.
sizes: {l: 0.17..0.195, crank: 0.004..0.01}
define:
  bristles: [{box: [[0, 0.027], 0.011, [-0.002, 0.013]], corner: 0.004}]
  electric: [{use: bristles, scale: [0.55, 1.1, 1]}, {tube: [[0, 0, 0], [0.07, 0, 0], [0.085, 0, 0], [0.22, 0, 0]], radius: [0.004, 0.005, 0.013, 0.014, 0.013]}]
variants:
  contoured: {weight: 3, parts: [{use: bristles}, {tube: [[0, 0, 0], [0.04, 0, 0], [0.45*l, 0, crank], [l, 0, 0]], radius: [0.005, 0.003, 0.0065, 0.0075, 0.005], flatten: [1, 1, 0.75], smooth: true, ends: round}]}
  flat: {weight: 2, parts: [{use: bristles}, {box: [[0, l], 0.011, 0.005], corner: 0.005}]}
  electric: {parts: [{use: electric, turn: [0, 90, -90]}]}
  child: {sizes: {l: 0.13..0.15}, parts: [{use: bristles}, {tube: [[0, 0, 0], [l, 0, 0]], radius: [0.004, 0.003, 0.009, 0.009], ends: round}]}
