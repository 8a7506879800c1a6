name: blinds
aliases: [window blind, window shade]
keywords: [soft furnishing, window, venetian blind, roller blind, slats, shade]
description: Slats or a sheet that hang from a rail to cover a window.
sizes: {w: 0.7..1.8, h: 0.9..1.6}
parts:
  - {box: [w + 0.02, 0.06, [0, 0.055]], round: 0.01}
variants:
  venetian:
    weight: 3
    parts:
      - {box: [w, 0.05, 0.003], turn: [25..70, 0, 0], at: [0, 0, -0.03], to: [0, 0, -h], repeat: h/0.05}
      - {box: [w, 0.05, 0.02], at: [0, 0, -h]}
      - {box: [0.012, 0.004, [-h, 0]], at: [0.35*w, 0, 0], mirror: x}
  roller:
    weight: 2
    parts:
      - {box: [w, 0.003, [-h, 0]], at: [0, 0.02, 0]}
      - {box: [w, 0.015, 0.03], at: [0, 0.02, -h]}
      - {box: [0.006, 0.006, [-0.8, 0]], at: [w/2 + 0.01, -0.02, 0]}
  vertical:
    weight: 2
    sizes: {w: 1.2..2.6, h: 1.3..2.2}
    parts:
      - {box: [0.1, 0.003, [-h, 0]], turn: [0, 0, 15..65], at: [0.04 - w/2, 0, 0], to: [w/2 - 0.04, 0, 0], repeat: w/0.1}
  roman:
    sizes: {h: 0.5..1.1}
    parts:
      - {box: [w, 0.006, [-h, 0]], at: [0, -0.02, 0]}
      - {box: [w, 0.025, [-0.16, 0]], round: 0.012, turn: [-14, 0, 0], at: [0, -0.01, -h + 0.02], step: [0, 0, 0.06], repeat: 3}
  half raised:
    sizes: {h: 0.4..0.7}
    parts:
      - {box: [w, 0.05, 0.003], turn: [20, 0, 0], at: [0, 0, -0.03], to: [0, 0, -h], repeat: h/0.045}
      - {box: [w, 0.05, [-h - 0.08, -h]]}
      - {box: [0.008, 0.008, [-1, 0]], at: [0.42*w, -0.035, 0]}
