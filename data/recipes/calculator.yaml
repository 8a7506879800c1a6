name: calculator
keywords: [electronics, office, desk, keys, arithmetic]
description: A small slab with a display above a grid of keys.
sizes: {w: 0.07..0.09, l: 0.13..0.18, t: 0.009..0.018}
parts:
  - {box: [w, l, [0, t]], corner: 0.007}
  - {box: [0.8*w, [0.24*l, 0.42*l], 0.003], at: [0, 0, t], cut: true}
  - {parts: [{box: [0.16*w, 0.085*l, 0.006], at: [-0.33*w, 0, t], to: [0.33*w, 0, t], repeat: 4}], at: [0, -0.4*l, 0], to: [0, 0.12*l, 0], repeat: 5}
variants:
  scientific: {}
  desk: {sizes: {w: 0.11..0.15, l: 1.25*w}, parts: [{extrude: [[0.2*l, t], [l/2, t], [l/2, t + 0.022]], plane: yz, depth: w}]}
  pocket: {sizes: {w: 0.055..0.07, l: 1.6*w, t: 0.007}}
  printing: {sizes: {w: 0.18, l: 0.24, t: 0.04}, parts: [{cylinder: [0.065, 0.065, 0.058], turn: [0, 90, 0], at: [0, 0.14, 0.06]}]}
