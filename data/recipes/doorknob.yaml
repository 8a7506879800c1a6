name: doorknob
parent: knob
keywords: [fitting, door, latch, brass, hardware, handle]
description: A ball or bun on a neck and a round rose.
sizes: {r: 0.025..0.03, out: 0.045..0.055, flat: 0.6..0.95}
define:
  knob:
    - {revolve: [[0.032, 0], [0.03, 0.006], [0.013, 0.012], [0.011, out]], turn: [90, 0, 0]}
    - {ellipsoid: [2*r, 2*r*flat, 2*r], at: [0, -out, 0]}
variants:
  round:
    weight: 3
    parts:
      - {use: knob}
  pair:
    weight: 2
    parts:
      - {use: knob, at: [0, -0.02, 0], mirror: y}
      - {box: [0.009, 0.05, 0.009]}
      - {tube: [[0, 0, 0], [0.07, 0, 0]], radius: 0.011, chance: 0.5}
  on a backplate:
    parts:
      - {use: knob}
      - {box: [0.06, 0.006, [-0.12, 0.05]]}
  tulip:
    parts:
      - {revolve: [[0.033, 0], [0.031, 0.008], [0.014, 0.013], [0.013, 0.028], [r, 0.056], [0.85*r, 0.066], [0, 0.068]], turn: [90, 0, 0]}
