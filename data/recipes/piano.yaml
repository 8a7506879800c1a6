name: piano
aliases: [pianoforte]
keywords: [musical instrument, keys, music, grand piano, upright piano, harpsichord]
description: A keyboard jutting from a tall upright case, or from a wing-shaped case on three legs.
sizes:
  w: 1.42..1.56
  l: 1.5..2.4
  h: 1.08..1.35
  d: 0.3..0.42
  lid: 25..42
define:
  keys:
    - {box: [w, [-0.25, 0], [0.62, 0.72]]}
    - {box: [0.06, [-0.25, 0], [0.62, 0.79]], at: [w/2 - 0.03, 0, 0], mirror: x}
  wing:
    - extrude: [[-w/2, 0], [w/2, 0], [w/2, 0.22*l], [0.42*w, 0.33*l], [0.22*w, 0.44*l], [0.12*w, 0.6*l], [0.07*w, 0.78*l], [-0.06*w, 0.88*l], [-0.3*w, 0.89*l], [-0.45*w, 0.82*l], [-w/2, 0.7*l]]
      depth: [0, thick]
  grand:
    - {use: wing, sizes: {thick: 0.28..0.36}, at: [0, 0, 0.62]}
    - {use: wing, sizes: {thick: 0.3}, scale: [0.93, 0.9, 1], at: [0, 0.05*l, 0.83], cut: true}
    - {use: keys}
    - {box: [0.06, 0.06, [0, 0.63]], taper: 2, at: [w/2 - 0.1, -0.03, 0], mirror: x}
    - {box: [0.06, 0.06, [0, 0.63]], taper: 2, at: [-0.2*w, 0.76*l, 0]}
    - {box: [0.2, 0.05, [0.08, 0.63]], at: [0, 0.05, 0]}
    - {box: [0.28, 0.16, [0.05, 0.12]]}
    - {box: [0.7, 0.015, [0, 0.25]], turn: [-20, 0, 0], at: [0, 0.08, 0.92], chance: 0.6}
  raised_lid:
    - {parts: [{use: wing, sizes: {thick: 0.02}, scale: [1, 0.85, 1], at: [w/2, 0.13*l, 0]}], turn: [0, -lid, 0], at: [-w/2, 0, 0.95]}
    - {tube: [[0.45*w, 0.25*l, 0.9], [w*(0.85*cos(lid) - 0.5), 0.25*l, 0.95 + 0.85*w*sin(lid)]], radius: 0.012}
  upright:
    - {box: [w, [0, d], [0, h]]}
    - {box: [w + 0.03, [-0.02, d], [h, h + 0.025]]}
    - {use: keys}
    - {extrude: [[-0.1, 0.72], [0, 0.72], [0, 0.9], [-0.07, 0.84]], plane: yz, depth: w}
    - {box: [0.2, [-0.1, 0], [0.03, 0.05]]}
  front_legs:
    - {box: [0.055, 0.055, [0, 0.63]], at: [w/2 - 0.04, -0.2, 0], mirror: x}
    - {box: [0.07, [-0.26, 0], [0, 0.08]], at: [w/2 - 0.04, 0, 0], mirror: x, chance: 0.7}
  seat:
    - {box: [0.75, 0.35, [0.42, 0.5]], at: [0, -0.62, 0]}
    - {box: [0.045, 0.045, [0, 0.42]], at: [0.33, -0.76, 0], step: [0, 0.28, 0], repeat: 2, mirror: x}
variants:
  grand:
    weight: 4
    parts: [{use: grand}, {use: raised_lid}, {use: seat, chance: 0.4}]
  upright:
    weight: 4
    parts: [{use: upright}, {use: front_legs, chance: 0.75}, {use: seat, chance: 0.25}]
  closed grand:
    parts: [{use: grand}, {use: wing, sizes: {thick: 0.06}, at: [0, 0, 0.92]}, {use: seat, chance: 0.3}]
  baby grand:
    weight: 2
    sizes: {l: 1.35..1.65}
    parts: [{use: grand}, {use: raised_lid}, {use: seat, chance: 0.4}]
  spinet:
    weight: 2
    sizes: {h: 0.9..1.08}
    parts:
      - {use: upright}
      - {use: front_legs}
      - {box: [0.7, 0.015, [0, 0.22]], turn: [-15, 0, 0], at: [0, -0.04, h - 0.08]}
      - {use: seat, chance: 0.4}
  digital:
    sizes: {w: 1.3..1.42, d: 0.15..0.25}
    parts:
      - {use: keys}
      - {box: [w, [-0.05, d], [0.62, 0.8..0.88]]}
      - {box: [0.04, [-0.15, d], [0, 0.65]], at: [w/2 - 0.02, 0, 0], mirror: x}
      - {box: [w, 0.02, [0.05..0.3, 0.62]], at: [0, d - 0.03, 0]}
      - {box: [w, 0.1, [0.03, 0.09]], at: [0, d - 0.08, 0]}
      - {box: [0.65, 0.015, [0, 0.25]], turn: [-15, 0, 0], at: [0, 0.05, 0.8]}
