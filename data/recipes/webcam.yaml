name: webcam
aliases: [web camera]
parent: camera
keywords: [electronics, computer, video call, lens, peripheral]
description: A small camera head on a clip or a round foot.
sizes: {w: 0.07..0.1, r: 0.022..0.03}
define:
  lens: [{cylinder: [0.024, 0.024, [0, reach]], turn: [90, 0, 0]}]
  clip: [{tube: [[0, -0.015, -0.032], [0, -0.015, -0.022], [0, 0.035, -0.022], [0, 0.02, -0.06]], radius: 0.003, square: 1, flatten: [6, 1, 1]}, {cylinder: [0.012, 0.012, [-0.022, 0]]}]
variants:
  bar: {parts: [{box: [w, 0.026, 0.03], round: 0.01}, {use: lens, sizes: {reach: 0.018}}, {use: clip}]}
  ball: {parts: [{ellipsoid: [2*r, 2*r, 2*r]}, {use: lens, sizes: {reach: r + 0.004}}, {revolve: [[0.032, -0.055], [0.03, -0.05], [0.007, -0.042], [0.007, 0]]}]}
  barrel: {parts: [{cylinder: [0.036, 0.036, 0.055], turn: [90, 0, 0]}, {use: clip}]}
