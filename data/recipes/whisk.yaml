name: whisk
aliases: [balloon whisk]
keywords: [utensil, kitchen, baking, egg beater, wire, mixing]
description: Loops of wire that swell from a straight handle.
sizes: {l: 0.14..0.19, r: 0.03..0.04, grip: 0.11..0.14, loops: 5}
parts:
  - {tube: [[0, 0, 0], [grip, 0, 0]], radius: 0.008..0.013, ends: round}
  - {tube: [[0, 0.005, 0], [-0.4*l, 0.6*r, 0], [-0.78*l, r, 0], [-l, 0, 0], [-0.78*l, -r, 0], [-0.4*l, -0.6*r, 0], [0, -0.005, 0]], radius: 0.001, smooth: true, around: loops, axis: x, arc: 180 - 180/loops}
variants:
  balloon: {weight: 3}
  french: {sizes: {r: 0.02..0.026, loops: 6}}
  wide: {sizes: {r: 0.045..0.05, loops: 6}}
  small: {sizes: {l: 0.09, r: 0.018, grip: 0.09, loops: 4}}
