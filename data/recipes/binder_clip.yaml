name: binder clip
aliases: [foldback clip]
keywords: [stationery, office, paper, clamp, clip, bulldog clip]
description: A triangle of sprung steel with two wire handles.
sizes: {w: 0.019..0.051, h: 0.55*w, flip: 0}
parts:
  - {box: [w, 0.45*w, [0, h]], taper: [1, 0.05], without: [left, right]}
  - {tube: [[-0.3*w, 0, 0], [-0.1*w, 0, 0.55*w], [-0.2*w, 0, 0.85*w], [0, 0, w], [0.2*w, 0, 0.85*w], [0.1*w, 0, 0.55*w], [0.3*w, 0, 0]], radius: 0.02*w, smooth: true, turn: [flip, 0, 0], at: [0, -0.03*w, h], mirror: y}
variants:
  handles back: {sizes: {flip: 156}}
  handles forward: {sizes: {flip: 0..8}}
