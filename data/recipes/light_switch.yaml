name: light switch
aliases: [wall switch]
keywords: [fitting, electrical, wall, toggle, rocker, dimmer]
description: A small wall plate with a rocker, toggle or dial.
sizes: {w: 0.07..0.075, h: 0.115..0.12}
parts:
  - {box: [w, h, [0, 0.007]], taper: 0.94, corner: 0.004, turn: [90, 0, 0]}
define:
  toggle:
    - {box: [0.008, [-0.024, 0], 0.008], turn: [28|-28, 0, 0]}
variants:
  square rocker:
    weight: 2
    sizes: {w: 0.08..0.088, h: w}
    parts:
      - {box: [0.022..0.055, 0.012, 0.035..0.055], turn: [6, 0, 0], at: [0, -0.007, 0]}
  toggle:
    weight: 2
    parts:
      - {use: toggle}
  paddle:
    weight: 2
    parts:
      - {box: [0.033, 0.012, 0.066], turn: [5, 0, 0], at: [0, -0.006, 0]}
  ganged:
    sizes: {n: 2|3, w: 0.025 + 0.046*n}
    parts:
      - {at: [0.035 - w/2, 0, 0], step: [0.046, 0, 0], repeat: n, one_of: [{use: toggle}, {box: [0.033, 0.012, 0.066], turn: [5, 0, 0], at: [0, -0.006, 0]}]}
  dimmer:
    sizes: {w: 0.086, h: w}
    parts:
      - {cylinder: [0.032, 0.032, [0, 0.022]], turn: [90, 0, 0]}
