name: cabinet
aliases: [cupboard]
keywords: [furniture, storage, doors, kitchen, office, hutch]
description: A closed storage case with doors, on the floor or the wall, alone or in a fitted run.
sizes:
  w: 0.6..1.3
  d: 0.4..0.6
  h: 0.8..0.92
  side: 1|-1
  panelled: 0|1
define:
  case:
    - sizes: {doors: "max(1, round(w/0.5))"}
      parts:
        - {box: [w, d, [0, h]]}
        - {box: [w/doors - 0.012, 0.02, [0.02, h - 0.02]], at: [w/doors/2 - w/2, -d/2, 0], step: [w/doors, 0, 0], repeat: doors}
        - {box: [w/doors - 0.13, 0.03, [0.08, h - 0.08]], at: [w/doors/2 - w/2, -d/2 - 0.01, 0], step: [w/doors, 0, 0], repeat: doors, cut: true, when: panelled}
        - {box: [0.014, 0.05, 0.12], at: [0.8*w/doors - w/2, -d/2 - 0.02, grip*h], step: [w/doors, 0, 0], repeat: doors}
  base unit:  # On a recessed plinth.
    - {use: case, sizes: {grip: 0.8}}
    - {box: [w, [0.07 - d/2, d/2], [-0.12, 0]]}
  worktop:
    - {box: [w + 0.02, [-d/2 - 0.04, d/2], [h, h + 0.035]]}
    - {box: [w, 0.02, [h, h + 0.13]], at: [0, d/2, 0], chance: 0.4}
  wall unit:
    - {use: case, sizes: {grip: 0.15}}
variants:
  kitchen base:
    weight: 3
    sizes: {w: 0.4..1.5, d: 0.5..0.62, h: 0.7..0.8}
    parts: [{use: base unit}, {use: worktop}]
  tall:
    weight: 3
    sizes: {w: 0.45..1.25, d: 0.35..0.62, h: 1.5..2.4}
    parts: [{use: case, sizes: {grip: 0.5}}]
  wall:
    weight: 3
    sizes: {w: 0.5..1.5, d: 0.3..0.38, h: 0.55..1.05}
    parts: [{use: wall unit}]
  low:
    weight: 3
    sizes: {w: 0.4..1.3, d: 0.32..0.55, h: 0.6..1.15}
    parts:
      - {use: case, sizes: {grip: 0.7}}
      - {box: [w + 0.03, d + 0.04, [h, h + 0.025]], chance: 0.5}
  base run:
    weight: 3
    sizes: {w: 1.5..3.4, d: 0.55..0.62, h: 0.72..0.8}
    parts:
      - {use: base unit}
      - {use: worktop, chance: 0.7}
      - {box: [0.5..0.8, 0.42, [h - 0.2, 2]], corner: 0.05, at: [w*(-0.25..0.25), 0, 0], cut: true, chance: 0.4}  # for a sink
  wall run:
    weight: 3
    sizes: {w: 1.5..3.4, d: 0.3..0.38, h: 0.6..1.05}
    parts:
      - {use: wall unit}
      - {box: [0.6..0.95, 1, [-1, h*(0.3..0.55)]], at: [w*(-0.3..0.3), 0, 0], cut: true, chance: 0.55}  # over a cooker
  filing:
    weight: 2
    sizes: {w: 0.38|0.42|0.47|0.8|0.95, d: 0.46..0.68, h: 0.62..1.4}
    parts:
      - {box: [w, d, [0, h]]}
      - {box: [0.35*w, 0.04, 0.02], at: [0, -d/2, 0.22], to: [0, -d/2, h - 0.1], repeat: h/0.33}
  corner base:
    sizes: {length: 1.4..3, w: length, reach: 0.6..1.8, d: 0.6, h: 0.72..0.8}
    parts:
      - scale: [side, 1, 1]
        parts:
          - parts: [{use: base unit}, {use: worktop}]
          - {parts: [{use: base unit}, {use: worktop}], sizes: {w: reach}, turn: [0, 0, -90], at: [length/2 - d/2, -d/2 - reach/2, 0]}
  corner wall:
    sizes: {length: 1.2..2.8, w: length, reach: 0.4..1.5, d: 0.33, h: 0.6..1}
    parts:
      - scale: [side, 1, 1]
        parts:
          - {use: wall unit}
          - {use: wall unit, sizes: {w: reach}, turn: [0, 0, -90], at: [length/2 - d/2, -d/2 - reach/2, 0]}
  hutch:
    sizes: {w: 0.9..1.8, top: 1.8..2.2}
    parts:
      - {use: case, sizes: {grip: 0.75}}
      - {box: [w, [-0.1*d, d/2], [h, top]]}
      - {box: [w - 0.06, [-d, d/2 - 0.02], [h + 0.02, h + 0.45]], cut: true}
  built in:
    weight: 2
    sizes: {w: 1.4..3.2, h: 1.9..2.5}
    parts:
      - {use: case, sizes: {grip: 0.45}}
      - {box: [w*(0.25..0.6), [-d, d/2 - 0.02], [0.9, 1.35..1.6]], at: [w*(-0.15..0.15), 0, 0], cut: true, chance: 0.5}
  on legs:
    sizes: {w: 0.7..1.8, d: 0.35..0.48, h: 0.5..1.1}
    parts:
      - {use: case, sizes: {grip: 0.6}}
      - {box: [0.03, 0.03, [-(0.12..0.35), 0]], taper: 1.6, at: [w/2 - 0.04, d/2 - 0.04, 0], mirror: xy}
  open:
    sizes: {w: 0.6..1, h: 0.8..1.8}
    parts:
      - {box: [w, d, [0, h]], without: [front]}
      - {box: [w, d, 0.02], to: [0, 0, h], repeat: 1 + h/0.38}
      - {box: [[-w/2, 0], 0.02, [0, h]], turn: [0, 0, 30..120], at: [w/2, -d/2, 0], mirror: x, vary: true}
