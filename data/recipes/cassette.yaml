name: cassette
aliases: [cassette tape, audio cassette]
keywords: [electronics, audio, music, retro, vhs, videotape]
description: A flat case with two reel holes.
sizes: {w: 0.1, d: 0.064, t: 0.009, hole: 0.011, deep: -0.01}
define:
  shell:
    - {box: [w, d, [0, t]], corner: 0.003}
    - {box: [0.68*w, [-d/2, -0.27*d], [-0.0015, t + 0.0015]]}
    - {cylinder: [hole, hole, [deep, 0.03]], at: [0.22*w, 0.05*d, 0], mirror: x, cut: true}
variants:
  lying: {parts: [{use: shell}]}
  upright: {parts: [{use: shell, turn: [90, 0, 0]}]}
  video: {sizes: {w: 0.187, d: 0.103, t: 0.025, hole: 0.035, deep: 0.015}, parts: [{use: shell}]}
