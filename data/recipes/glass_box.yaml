name: glass box
keywords: [case, glass, terrarium, tank, cover, display]
description: A plain case of thin, flat panes, often with a slim frame, a base or dividers.
sizes:
  w: 0.4..1.2
  d: w*(0.4..0.8)
  h: w*(0.35..0.8)
  bar: w*(0.015..0.035)
define:
  panes:
    - {box: [w, d, [0, h]], without: [bottom]}
    - {box: [w, d, [0, 0.004]]}
  frame:
    - {box: [bar, bar, [0, h]], at: [w/2, d/2, 0], mirror: xy}
    - {box: [w, bar, bar], at: [0, d/2, 0], step: [0, 0, h], repeat: 2, mirror: y}
    - {box: [bar, d, bar], at: [w/2, 0, 0], step: [0, 0, h], repeat: 2, mirror: x}
variants:
  plain:
    weight: 2
    parts: [{box: [w, d, [0, h]]}]
  on a base:
    weight: 2
    parts:
      - {box: [w, d, [0, h]], without: [bottom]}
      - {box: [w + 2*bar, d + 2*bar, [-h*(0.04..0.2), 0]]}
  framed:
    weight: 3
    parts: [{box: [w, d, [0, h]]}, {use: frame}]
  cube:
    weight: 2
    sizes: {d: w*(0.85..1), h: w*(0.7..1.3)}
    parts: [{box: [w, d, [0, h]]}, {use: frame, chance: 0.4}]
  tank:
    weight: 2
    parts:
      - {box: [w, d, [0, h]]}
      - {box: [w - bar, d - bar, [bar/2, 2*h]], cut: true}
      - {use: frame, chance: 0.4}
  counter:
    sizes: {w: 1..1.8, d: 0.5..0.65, h: 0.55..0.8}
    parts:
      - {use: panes}
      - {use: frame}
      - {box: [w, d, [-(0.1..0.35), 0]]}
      - {box: [w, 0.8*d, 0.006], at: [0, 0, h/2], chance: 0.6}
  upright:
    sizes: {w: 0.45..0.8, d: w*(0.7..1), h: w*(1.4..2.4)}
    parts:
      - {use: panes}
      - {use: frame, chance: 0.6}
      - {box: [w, d, [-(0.04..0.3), 0]]}
      - {box: [w, d, 0.006], at: [0, 0, h/3], step: [0, 0, h/3], repeat: 2, chance: 0.5}
  flat:
    weight: 2
    sizes: {w: 0.15..0.9, d: w*(0.55..1), h: w*(0.2..0.42)}
    parts:
      - one_of:
          - {box: [w, d, [0, h]]}
          - parts: [{use: panes}, {box: [w, d, [0, h*(0.1..0.4)]]}]
      - {use: frame, chance: 0.5}
  divided:
    weight: 4
    sizes: {w: 0.15..0.9, d: w*(0.3..1), h: w*(0.25..0.7), cells: 2|3|4|5}
    parts:
      - {use: panes}
      - {box: [0.003*w, d, [0, h]], at: [w/cells - w/2, 0, 0], step: [w/cells, 0, 0], repeat: cells - 1}
      - {use: frame, chance: 0.7}
