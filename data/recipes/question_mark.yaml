name: question mark
keywords: [symbol, icon, punctuation, help, letter]
description: A hook that curls down to a short stem, above a dot.
sizes: {h: 0.1..0.5, r: 0.06..0.09}
define:
  hook: [{tube: [[-0.22, 0, 0.72], [-0.14, 0, 0.89], [0.05, 0, 0.93], [0.22, 0, 0.8], [0.16, 0, 0.6], [0.01, 0, 0.47], [0, 0, 0.3]], radius: r, smooth: true, square: boxy}]
variants:
  rounded: {parts: [{scale: h, parts: [{use: hook, sizes: {boxy: 0}}, {ellipsoid: [2.5*r, 2.5*r, 2.5*r], at: [0, 0, 0.1]}]}]}
  block: {parts: [{scale: h, parts: [{use: hook, sizes: {boxy: 1}}, {box: [2.1*r, 2*r, 2.1*r], at: [0, 0, 0.1]}]}]}
