name: shelf
aliases: [shelves, shelving unit, shelving]
keywords: [furniture, storage, boards, rack, etagere, pantry]
description: Level boards one above another, on posts, between sides or on a wall, often loaded.
sizes:
  w: 0.7..1.6
  d: 0.28..0.5
  h: 1.2..2.1
  rows: round(h/(0.33..0.5))
  gap: h/rows
define:
  boards:
    - {box: [w, d, 0.025], to: [0, 0, h], repeat: rows + 1}
  goods:
    - {box: [w*(0.15..0.45), d*(0.5..0.9), [0, gap*(0.3..0.85)]], at: [w*(0.15..0.27), 0, 0], step: [0, 0, gap], repeat: rows, mirror: x, vary: true, chance: 0.8}
  jumble:
    - repeat: rows
      step: [0, 0, gap]
      vary: true
      parts:
        - at: [-0.36*w, 0, 0]
          to: [0.36*w, 0, 0]
          repeat: 4
          vary: true
          chance: 0.8
          sizes: {tall: gap*(0.25..0.85)}
          one_of:
            - {box: [w*(0.12..0.24), d*(0.5..0.95), [0, tall]], turn: [0, 0, -12..12]}
            - {ellipsoid: [w*(0.1..0.22), 0.7*d, [0, tall]], square: 0.3..0.7}
  sides:
    - {box: [0.022, d, [0, h]], at: [w/2, 0, 0], mirror: x}
    - {box: [w, 0.008, [0, h]], at: [0, d/2, 0], chance: 0.7}
variants:
  loaded:
    weight: 3
    sizes: {w: 0.7..2.2, d: 0.26..0.4}
    parts: [{use: boards}, {use: sides}, {one_of: [{use: goods}, {use: jumble}]}]
  rack:
    weight: 3
    parts:
      - {use: boards}
      - {box: [0.035, 0.035, [-0.1, h]], at: [w/2, d/2, 0], mirror: xy}
      - {one_of: [{use: goods}, {use: jumble}], chance: 0.7}
  low:
    weight: 3
    sizes: {w: 0.5..1.6, h: 0.6..1.3}
    parts: [{use: boards}, {use: sides}, {box: [0.02, d, [0, h]], chance: 0.4}, {one_of: [{use: goods}, {use: jumble}], chance: 0.7}]
  wall mounted:
    sizes: {h: 0.35..1.1, d: 0.2..0.3}
    parts:
      - {use: boards}
      - {box: [0.025, 0.015, [-0.18, h + 0.1]], at: [0.35*w, d/2, 0], mirror: x}
      - {extrude: [[d/2, 0], [-0.4*d, 0], [d/2, -0.12]], plane: yz, depth: 0.012, at: [0.35*w, 0, 0], step: [0, 0, gap], repeat: rows + 1, mirror: x}
      - {use: goods, chance: 0.5}
  leaning:
    sizes: {w: 0.55..0.85}
    parts:
      - {box: [w, [-d*(1 - 0.65*f), 0], 0.025], at: [0, 0, 0.15], to: [0, 0, 0.9*h], repeat: rows + 1}
      - {tube: [[w/2, -1.05*d, 0], [w/2, -0.25*d, h], [w/2, 0, h], [w/2, 0, 0]], radius: 0.016, square: 1, mirror: x}
  single board:
    sizes: {w: 0.5..1.3, d: 0.18..0.3}
    parts:
      - {box: [w, d, [0, 0.02..0.045]]}
      - {extrude: [[d/2, 0], [-0.4*d, 0], [d/2, -0.15]], plane: yz, depth: 0.02, at: [0.35*w, 0, 0], mirror: x, chance: 0.7}
