name: night stand
aliases: [bedside table, night table, bedside cabinet]
keywords: [furniture, bedroom, drawers, bedside, storage]
description: A small cabinet about as deep as it is wide, with a drawer or two, often over an open shelf or on legs.
sizes:
  w: 0.42..0.62
  d: w*(0.72..1)
  h: 0.52..0.7
  foot: 0.02..0.1
  lip: 0..0.025
  leg: 0.03..0.05
  rows: 2
  low: foot  # Where the drawers start.
  high: h - 0.025
  boxed: 0|0|1  # Whether the drawers are modelled inside, or only as fronts.
  row: (high - low)/rows
define:
  legs:
    - {box: [leg, leg, [0, high]], at: [w/2 - leg/2, d/2 - leg/2, 0], mirror: xy}
  niche:
    - {box: [w, d, [from_z, to_z]]}
    - {box: [w - 0.04, [-d, d/2 - 0.015], [from_z + 0.025, to_z]], cut: true}
parts:
  - {box: [w + 2*lip, d + 2*lip, [h - 0.025, h]]}
  - {box: [w, d, [low, high]], when: 1 - boxed}
  - {box: [w, d, [low, high]], without: [front], when: boxed}
  - at: [0, -d/2, low]
    repeat: rows
    step: [0, 0, row]
    parts:
      - {box: [w - 0.04, [-0.012, 0.006], [0.008, row - 0.008]]}
      - {box: [0.03..0.12, [-0.035, 0], 0.02], at: [0, 0, row/2]}
      - {box: [w - 0.06, [0, d - 0.04], [0.02, 0.8*row]], without: [top, front], when: boxed}
variants:
  drawers:
    weight: 3
    sizes: {rows: 2|2|3}
    parts: [{one_of: [{use: legs}, {box: [w - 0.03, d - 0.03, [0, foot]]}]}]
  open shelf:
    weight: 3
    sizes: {rows: 1, low: h - (0.15..0.24)}
    parts: [{use: niche, sizes: {from_z: foot, to_z: low}}, {use: legs}]
  legs and shelf:
    weight: 2
    sizes: {h: 0.58..0.75, rows: 1, low: h - (0.14..0.24)}
    parts: [{use: legs}, {box: [w - 0.02, d - 0.02, 0.02], at: [0, 0, 0.08..0.2]}]
  raised:
    weight: 2
    sizes: {rows: 1|2|2, low: h*(0.22..0.48)}
    parts: [{use: legs}]
  tall legs:
    weight: 2
    sizes: {w: 0.38..0.55, h: 0.55..0.72, rows: 1, low: h - (0.13..0.22)}
    parts:
      - {tube: [[w/2 - leg/2, d/2 - leg/2, low], [w/2 - leg/2 + (0|0.03), d/2 - leg/2, 0]], radius: [leg/2, leg/3], square: 1, mirror: xy}
  low:
    weight: 2
    sizes: {w: 0.5..0.7, d: 0.38..0.48, h: 0.36..0.52, lip: 0|0|0.015, rows: 1|2|2}
    parts: [{use: legs}]
  cubby on top:
    sizes: {rows: 1|2, high: h - (0.14..0.24)}
    parts: [{use: niche, sizes: {from_z: high - 0.025, to_z: h - 0.025}}, {use: legs}]
  cupboard:
    sizes: {w: 0.38..0.48, d: w*(0.85..1), h: 0.58..0.74, rows: 1|3}
    parts: [{use: legs}, {box: [w, 0.018, [h, h + 0.06]], at: [0, d/2, 0], chance: 0.3}]
