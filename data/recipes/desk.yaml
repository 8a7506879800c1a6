name: desk
keywords: [furniture, office, study, work, drawers, table]
description: A work top with a knee space, carried by drawers, panels or a frame and often closed at the back.
sizes:
  w: 1.2..1.8
  d: 0.55..0.82
  h: 0.73..0.77
  under: h - (0.025..0.045)
  unit: 0.35..0.48  # The width of a drawer unit.
  lift: 0|0|0.06|0.15
  lip: 0..0.03
  side: 1|-1
define:
  top:
    - {box: [w, d, [under, h]]}
  drawers:
    - {box: [unit, d - 2*lip, [lift, under]]}
    - {box: [0.04, 0.04, [0, lift]], at: [unit/2 - 0.02, d/2 - lip - 0.02, 0], mirror: xy, when: lift}
    - {box: [0.1, 0.03, 0.015], at: [0, lip - d/2, lift + 0.14], to: [0, lip - d/2, under - 0.08], repeat: 3}
  end panel:
    - {box: [0.03, d - 2*lip, [0, under]]}
  end legs:
    - {box: [0.045, 0.045, [0, under]], at: [0, d/2 - 0.05, 0], mirror: y}
  modesty panel:
    - {box: [w - 2*lip, 0.02, [0.02..0.42, under]], at: [0, d/2 - lip - (0.01..0.1), 0]}
  one pedestal:
    - {use: top}
    - {use: drawers, at: [side*(w/2 - unit/2 - lip), 0, 0]}
    - {one_of: [{use: end panel}, {use: end panel}, {use: end legs}], at: [-side*(w/2 - lip - 0.02), 0, 0]}
    - {use: modesty panel, chance: 0.6}
variants:
  double pedestal:
    weight: 3
    sizes: {w: 1.4..2, d: 0.6..0.92}
    parts:
      - {use: top}
      - {use: drawers, at: [w/2 - unit/2 - lip, 0, 0], mirror: x}
      - {use: modesty panel, chance: 0.65}
      - {box: [w - unit, d - 0.08, [under - 0.09, under]], chance: 0.5}
  single pedestal:
    weight: 3
    parts: [{use: one pedestal}]
  L-shaped:
    weight: 3
    sizes: {w: 1.5..2.2, reach: 0.7..1.3, wing: 0.5..0.7}
    parts:
      - {use: top}
      - scale: [side, 1, 1]
        parts:
          - {box: [[w/2 - wing, w/2], [-d/2 - reach, 0], [under, h]]}
          - one_of:
              - {box: [[w/2 - wing, w/2], [0, unit], [lift, under]], at: [0, -d/2 - reach, 0]}
              - {box: [[w/2 - wing, w/2], 0.03, [0, under]], at: [0, 0.02 - d/2 - reach, 0]}
          - {one_of: [{use: drawers, at: [unit/2, 0, 0]}, {use: end panel}], at: [0.02 - w/2, 0, 0]}
          - {use: end panel, at: [w/2 - 0.02, 0, 0]}
          - chance: 0.65
            parts:
              - {use: modesty panel}
              - {box: [0.02, [-d/2 - reach, 0], [0..0.35, under]], at: [w/2 - 0.02, 0, 0]}
  panel ends:
    weight: 2
    sizes: {w: 1..1.8}
    parts:
      - {use: top}
      - {use: end panel, at: [w/2 - lip - 0.02, 0, 0], mirror: x}
      - {use: modesty panel}
      - {box: [0.55*w, 0.6*d, 0.02], at: [0, -0.2*d, under - 0.1], chance: 0.35}
      - {box: [w, [d/2 - 0.25, d/2], [h, h + (0.1..0.3)]], without: [front], chance: 0.25}
  hutch:
    weight: 2
    sizes: {tall: 0.45..1.1, shelf: 0.24..0.36}
    parts:
      - {use: one pedestal}
      - at: [0, d/2 - shelf/2, h]
        parts:
          - {box: [0.025, shelf, [0, tall]], at: [w/2 - 0.013, 0, 0], mirror: x}
          - {box: [w, 0.015, [0, tall]], at: [0, shelf/2, 0], chance: 0.75}
          - one_of:
              - {box: [w, shelf, [0.6*tall, tall]]}
              - {box: [w, shelf, 0.022], at: [0, 0, 0.6*tall], to: [0, 0, tall], repeat: 2}
  hanging drawers:
    weight: 2
    sizes: {w: 1.1..1.65, d: 0.55..0.75, drop: 0.18..0.42}
    parts:
      - {use: top}
      - {use: end legs, at: [w/2 - 0.04, 0, 0], mirror: x}
      - {box: [unit, d - 0.06, [under - drop, under]], at: [side*(w/2 - unit/2 - 0.03), 0, 0]}
      - {box: [unit, d - 0.06, [under - drop, under]], at: [-side*(w/2 - unit/2 - 0.03), 0, 0], chance: 0.4}
      - {use: modesty panel, chance: 0.4}
  writing:
    sizes: {w: 0.95..1.4, d: 0.5..0.65}
    parts:
      - {use: top}
      - {use: end legs, at: [w/2 - 0.04, 0, 0], mirror: x}
      - {box: [w - 0.05, d - 0.05, [under - (0.1..0.15), under]]}
      - {box: [w, [d/2 - (0.03..0.22), d/2], [h, h + (0.08..0.25)]], chance: 0.7}
  corner:
    sizes: {w: 1.4..1.9, l: 1.2..1.8, d: 0.55..0.7}
    parts:
      - scale: [side, 1, 1]
        parts:
          - {extrude: [[0, 0], [w, 0], [w, -d], [d + 0.3, -d], [d, -d - 0.3], [d, -l], [0, -l]], depth: [under, h]}
          - {one_of: [{use: drawers, at: [-unit/2, 0, 0]}, {use: end panel}, {use: end legs}], at: [w - 0.03, -d/2, 0]}
          - {one_of: [{use: end panel}, {use: end legs}], turn: [0, 0, 90], at: [d/2, 0.03 - l, 0]}
          - {box: [0.07, 0.07, [0, under]], at: [0.05, -0.05, 0]}
          - {box: [[0, w], [-l, 0], [0..0.4, under|under|1.25]], without: [top, bottom, front, right], chance: 0.6}
  reception:
    sizes: {w: 1.6..2.8, counter: 1..1.15}
    parts:
      - {use: one pedestal}
      - {box: [w, [d/2, d/2 + 0.05], [0, counter]]}
      - {box: [w, [d/2 - 0.2, d/2 + 0.12], [counter, counter + 0.03]]}
      - {box: [0.04, d, [0, h|counter]], at: [w/2, 0, 0], mirror: x}
  U-shaped:
    sizes: {w: 2.2..2.8, d: 0.55..0.7, reach: 1..1.4}
    parts:
      - {use: top}
      - {use: modesty panel}
      - at: [w/2 - d/2, 0, 0]
        mirror: x
        parts:
          - {box: [d, [-reach - d/2, 0], [under, h]]}
          - {box: [0.03, [-reach - d/2, d/2], [0, under]], at: [d/2 - 0.02, 0, 0]}
          - {box: [d, 0.03|unit, [0, under]], at: [0, unit/2 - reach - d/2, 0]}
  steel frame:
    weight: 2
    sizes: {w: 1..1.8}
    parts:
      - {use: top}
      - at: [w/2 - 0.06, 0, 0]
        mirror: x
        one_of:
          - {tube: [[0, -0.45*d, 0.02], [0, 0.3*d, 0.02], [0, 0.3*d, under - 0.02], [0, -0.4*d, under - 0.02]], radius: 0.025, square: 1}
          - {tube: [[0, -0.45*d, under], [0, -0.45*d, 0.02], [0, 0.45*d, 0.02], [0, 0.45*d, under]], radius: 0.018, square: 1}
      - {box: [w - 0.12, 0.02, [under - (0.2..0.4), under - 0.05]], at: [0, 0.35*d, 0]}
      - {box: [0.55*w, 0.5*d, 0.02], at: [0, -0.25*d, under - 0.1], chance: 0.3}
