name: radio
aliases: [radio set, radio receiver]
keywords: [electronics, audio, transistor radio, boombox, stereo, tuner]
description: A small case with a speaker and knobs, often with an aerial or a carrying handle.
sizes:
  w: 0.22..0.4
  h: w*(0.48..0.7)
  d: w*(0.24..0.45)
define:
  case:
    - {box: [w, d, [0, h]], round: h*(0|0.05|0.15)}
  face:
    - {cylinder: [0.65*h, 0.65*h, 0.012], turn: [90, 0, 0], at: [-0.22*w, -d/2, 0.48*h]}
    - {cylinder: [0.17*h, 0.17*h, 0.035], turn: [90, 0, 0], at: [0.14*w, -d/2, 0.3*h], step: [0.22*w, 0, 0], repeat: 2}
  aerial:
    - {tube: [[0, 0, 0], [0, 0, w*(0.5..1.1)]], radius: 0.003, turn: [0, -(0..55), 0], at: [0.4*w, 0.3*d, h]}
  handle:
    - {tube: [[-0.4*w, 0, 0.9*h], [-0.4*w, 0, 1.25*h], [0.4*w, 0, 1.25*h], [0.4*w, 0, 0.9*h]], radius: 0.006, square: 1, flatten: [1, 1.8, 1]}
variants:
  portable:
    weight: 3
    parts: [{use: case}, {use: face}, {use: aerial}, {use: handle, chance: 0.5}]
  tabletop:
    weight: 3
    sizes: {d: w*(0.38..0.6)}
    parts:
      - {use: case}
      - {use: face}
      - {cylinder: [0.025, 0.025, [-0.012, 0]], at: [0.4*w, 0.33*d, 0], mirror: xy}
  boombox:
    weight: 2
    sizes: {w: 0.42..0.65, h: w*(0.34..0.5), d: w*(0.2..0.35)}
    parts:
      - {use: case}
      - {cylinder: [0.68*h, 0.68*h, 0.025], turn: [90, 0, 0], at: [0.31*w, -d/2, 0.45*h], mirror: x}
      - {use: handle}
      - {use: aerial, chance: 0.5}
  receiver:
    weight: 2
    sizes: {h: w*(0.18..0.38), d: w*(0.55..1)}
    parts: [{box: [w, d, [0, h]]}, {use: face}, {use: aerial, chance: 0.3}]
  arched:
    sizes: {h: w*(0.3..0.8), d: w*(0.35..0.7)}
    parts:
      - {box: [w, d, [0, h]]}
      - {cylinder: [w, w*(0.6..1.1), d], turn: [90, 0, 0], at: [0, 0, h]}
      - {box: [1.06*w, 1.08*d, [0, 0.02]]}
      - {use: face}
  rounded:
    weight: 2
    sizes: {h: w*(0.4..0.7), d: w*(0.3..0.55)}
    parts:
      - {box: [w, h, d], corner: h*(0.15..0.45), round: 0.01, taper: 0.85..1, turn: [-90, 0, 0], at: [0, 0, h/2]}
      - {use: face}
      - {use: aerial, chance: 0.3}
  handheld:
    sizes: {w: 0.055..0.075, h: w*(1.7..2.6), d: w*(0.45..0.65)}
    parts:
      - {box: [w, d, [0, h]], round: 0.008}
      - {tube: [[-0.3*w, 0, h], [-0.3*w, 0, h*(1.4..2)]], radius: [0.007, 0.004]}
      - {cylinder: [0.016, 0.016, [h, h + 0.016]], at: [0.25*w, 0, 0]}
  with speakers:
    sizes: {w: 0.16..0.3, h: w*(0.6..1.3), d: w*(0.8..1.2), wide: w*(0.55..0.8)}
    parts:
      - {box: [w, d, [0, h]]}
      - {use: face, sizes: {h: 0.5*h}}
      - {box: [wide, 0.85*d, [0, h*(1..1.5)]], at: [w/2 + wide/2 + 0.005, 0, 0], mirror: x}
