name: music note
aliases: [musical note]
keywords: [symbol, icon, music, quaver, notation]
description: An oval head on a thin stem with a flag, or two joined by a beam.
sizes: {h: 0.08..0.4, t: 0.07..0.14}
define:
  note: [{ellipsoid: [0.38, 1.8*t, 0.27], turn: [0, -20, 0], at: [-0.14, 0, 0]}, {box: [0.06, t, [0, 0.9]]}]
variants:
  quaver: {parts: [{scale: h, parts: [{use: note}, {extrude: [[0, 0.9], [0.1, 0.77], [0.27, 0.6], [0.24, 0.35], [0.18, 0.56], [0, 0.67]], plane: xz, depth: t}]}]}
  beamed pair: {parts: [{scale: h, parts: [{use: note, step: [0.6, 0, 0.1], repeat: 2}, {extrude: [[-0.03, 0.74], [0.63, 0.85], [0.63, 1.02], [-0.03, 0.91]], plane: xz, depth: t}]}]}
  crotchet: {parts: [{use: note, scale: h}]}
