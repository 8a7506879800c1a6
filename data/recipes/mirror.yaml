name: mirror
aliases: [looking glass]
keywords: [decor, wall, bathroom, glass, reflection, bedroom, cheval]
description: A flat pane, oblong or round, in a frame or on a stand.
sizes: {w: 0.45..1, h: 0.6..1.1, bar: 0.02..0.07}
define:
  oblong:
    - {box: [w, 0.03, h]}
    - {box: [w - 2*bar, 0.03, h - 2*bar], at: [0, -0.018, 0], cut: true}
  disc:
    - {turn: [90, 0, 0], scale: [w, h, w], parts: [{ring: 0.48, radius: 0.015..0.04}, {cylinder: [0.96, 0.96, 0.015]}]}
variants:
  framed:
    weight: 3
    parts:
      - {use: oblong}
  round:
    weight: 2
    sizes: {w: 0.45..0.85, h: w*(1|1|1.4)}
    parts:
      - {use: disc}
  full length:
    weight: 2
    sizes: {w: 0.4..0.7, h: 1.3..1.8}
    parts:
      - {use: oblong, turn: [0|-7, 0, 0]}
  plain sheet:
    weight: 2
    sizes: {w: 0.6..1.7}
    parts:
      - {box: [w, 0.008, h]}
  cheval:
    sizes: {w: 0.45..0.58, h: 1.35..1.5}
    parts:
      - {turn: [-8, 0, 0], at: [0, 0, 0.95], one_of: [{use: oblong}, {use: disc}]}
      - {box: [0.035, 0.035, [0.05, 1.05]], at: [w/2 + 0.02, 0, 0], mirror: x}
      - {tube: [[0, -0.24, 0], [0, 0, 0.1], [0, 0.24, 0]], radius: 0.02, smooth: true, at: [w/2 + 0.02, 0, 0], mirror: x}
      - {box: [w, 0.025, 0.04], at: [0, 0, 0.14]}
  table:
    sizes: {w: 0.14..0.21, h: w}
    parts:
      - {use: disc, turn: [-12, 0, 0], at: [0, 0, 0.11 + 0.55*w]}
      - {ring: 0.55*w, radius: 0.004, sweep: 180, turn: [-90, 0, 0], at: [0, 0, 0.11 + 0.55*w]}
      - {revolve: [[0.06, 0], [0.05, 0.012], [0.007, 0.025], [0.007, 0.11]]}
  arched:
    sizes: {w: 0.5..0.8}
    parts:
      - {box: [w, 0.03, [-h, 0]]}
      - {cylinder: [w, w, 0.03], turn: [90, 0, 0]}
  hand:
    sizes: {w: 0.11..0.14, h: 1.25*w}
    parts:
      - {use: disc}
      - {tube: [[0, 0, -0.48*h], [0, 0, -h/2 - 0.12]], radius: [0.007, 0.012], flatten: [1, 0.6, 1], ends: round}
