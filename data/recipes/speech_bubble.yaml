name: speech bubble
aliases: [speech balloon, chat bubble]
keywords: [symbol, icon, comic, message, thought bubble]
description: A flat oval or rounded panel with a short pointed tail.
sizes: {w: 0.15..0.5, h: 0.6..0.8, t: 0.07..0.18}
define:
  tail: [{extrude: [[-0.3, -0.25*h], [-0.03, -0.3*h], [-0.45..-0.2, -h/2 - 0.2]], plane: xz, depth: 0.8*t}]
variants:
  oval: {parts: [{scale: w, parts: [{cylinder: [1, h, t], turn: [90, 0, 0]}, {use: tail}]}]}
  panel: {parts: [{scale: w, parts: [{box: [1, h, t], corner: 0.08..0.2, turn: [90, 0, 0]}, {use: tail}]}]}
  plump: {parts: [{scale: w, parts: [{ellipsoid: [1, 0.35, h], square: 0.2}, {use: tail}]}]}
  thought: {parts: [{scale: w, parts: [{scale: [1, 1, h], parts: [{cylinder: [0.48, 0.48, t], turn: [90, 0, 0], at: [0.24, 0, 0], around: 7, axis: y}]}, {cylinder: [0.16 - 0.06*i, 0.16 - 0.06*i, t], turn: [90, 0, 0], at: [-0.25, 0, -h/2 - 0.06], step: [-0.1, 0, -0.11], repeat: 2}]}]}
