name: window
keywords: [fitting, building, glass, pane, casement, sash, sill]
description: An upright frame divided by bars, usually glazed and with a sill.
sizes: {w: 0.9..1.6, h: 1..1.5, t: 0.07..0.16, bar: 0.05..0.08, across: 1, up: 0, glazed: 1|1|0, thin: 0.06}
define:
  sash:
    - {box: [w, t, bar], to: [0, 0, h], repeat: 2}
    - {box: [bar, t, [-bar/2, h + bar/2]], at: [w/2, 0, 0], mirror: x}
    - {box: [w, 0.01, [0, h]], when: glazed}
    - {box: [thin, 0.05, [0, h]], at: [w/(across + 1) - w/2, 0, 0], step: [w/(across + 1), 0, 0], repeat: across}
    - {box: [w, 0.05, thin], at: [0, 0, h/(up + 1)], step: [0, 0, h/(up + 1)], repeat: up}
  sill:
    - {box: [w + 0.18, [-t/2 - (0.04..0.14), t/2], [-0.06, -0.02]]}
variants:
  two lights:
    weight: 3
    parts:
      - {use: sash}
      - {use: sill, chance: 0.7}
  sash:
    weight: 2
    sizes: {w: 0.7..1.05, h: 1.2..1.8, across: 0|1, up: 1}
    parts:
      - {use: sash}
      - {use: sill}
  small panes:
    weight: 2
    sizes: {across: 1|2|3, up: 2|3, thin: 0.028}
    parts:
      - {use: sash}
      - {use: sill, chance: 0.7}
  wide:
    weight: 2
    sizes: {w: 1.8..3, across: 2|3}
    parts:
      - {use: sash}
      - {use: sill, chance: 0.5}
  arched:
    sizes: {w: 0.7..1.2, up: 1, thin: 0.035}
    parts:
      - {use: sash}
      - {use: sill}
      - {turn: [90, 0, 0], at: [0, 0, h], parts: [{ring: w/2, radius: 0.6*bar, sweep: 180}, {cylinder: [w, w, 0.01], when: glazed}, {box: [[0, w/2], thin, 0.04], turn: [0, 0, 45], around: 3, arc: 90}]}
  shuttered:
    sizes: {w: 0.7..1.1, up: 1}
    parts:
      - {use: sash}
      - {use: sill}
      - {box: [[0, w/2], 0.03, [0, h]], turn: [0, 0, -(0..40)], at: [w/2, -t/2, 0], mirror: x}
  open casement:
    sizes: {glazed: 0, w: 0.9..1.3}
    parts:
      - {use: sash}
      - {use: sill}
      - {box: [[-w/2, 0], 0.03, [0.03, h - 0.03]], turn: [0, 0, 25..70], at: [w/2, 0, 0]}
  round:
    sizes: {w: 0.5..1}
    parts:
      - {turn: [90, 0, 0], parts: [{cylinder: [w, w, t], wall: bar}, {cylinder: [w - bar, w - bar, 0.01], when: glazed}, {box: [w - bar, 0.03, 0.04], around: 2, arc: 90}]}
