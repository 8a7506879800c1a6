name: whistle
keywords: [sport, referee, signal, blow, coach]
description: A small round chamber with a flat mouthpiece, or a slim pipe.
sizes: {r: 0.009..0.012, w: 0.016..0.02, l: 0.028..0.038}
variants:
  pea:
    weight: 3
    parts:
      - {cylinder: [2*r, 2*r, w], turn: [90, 0, 0]}
      - {box: [[-l, 0], w, [r - 0.007, r]]}
      - {box: [0.006, 0.75*w, 0.01], at: [-0.003, 0, r], cut: true}
      - {ring: 0.004, radius: 0.001, turn: [90, 0, 0], at: [r + 0.003, 0, 0]}
  pipe: {parts: [{revolve: [[0.005, 0], [0.008, 0.015], [0.008, 0.065], [0.002, 0.072]], turn: [0, 90, 0]}, {box: [0.007, 0.02, 0.008], at: [0.022, 0, 0.008], cut: true}, {ring: 0.006, radius: 0.001, at: [0.077, 0, 0]}]}
