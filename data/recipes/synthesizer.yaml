name: synthesizer
aliases: [synthesiser, synth, electronic keyboard, keyboard piano]
keywords: [musical instrument, keys, electronics, music, digital piano, midi keyboard]
description: A long, low case with piano keys along its front and controls behind.
sizes: {w: 0.85..1.05, d: 0.28..0.38, t: 0.07..0.11}
parts:
  - {box: [w, [0, d], [0, t]], round: 0.008}
  - {box: [0.9*w, [-0.01, 0.14], [0.65*t, 0.2]], cut: true}
  - {box: [0.013, [0.05, 0.14], [0.6*t, 0.65*t + 0.012]], at: [-0.42*w, 0, 0], to: [0.42*w, 0, 0], repeat: 20}
  - {cylinder: [0.02, 0.02, [0, t + 0.016]], at: [-0.4*w, 0.7*d, 0], to: [0.4*w, 0.7*d, 0], repeat: 6}
variants:
  portable: {weight: 2}
  on a stand: {sizes: {w: 1..1.35}, parts: [{tube: [[-0.33, d/2, 0], [0.33, d/2, -0.75]], radius: 0.016, square: 1, mirror: x}, {box: [0.035, [-0.05, d + 0.05], 0.035], at: [0.33, 0, -0.75], mirror: x}]}
  mini: {sizes: {w: 0.35..0.55, d: 0.2, t: 0.045}}
  raised panel: {sizes: {w: 0.7}, parts: [{box: [w, 0.06, [0, 0.2]], turn: [-25, 0, 0], at: [0, 0.75*d, 0.7*t]}]}
