name: dresser
aliases: [chest of drawers, bureau, commode]
keywords: [furniture, bedroom, storage, drawers, tallboy, highboy]
description: A shallow, closed chest, wide or tall, fronted by rows of drawers and standing close to the floor.
sizes:
  w: 1.25..1.75
  d: 0.42..0.54
  h: 0.75..0.95
  foot: 0.03..0.12
  lip: 0..0.025
  rows: 3|3|4
  columns: 2
  boxed: 0|1  # Whether the drawers are modelled inside, or only as fronts.
  row: (h - foot - 0.05)/rows
  column: (w - 0.05)/columns
parts:
  - {box: [w + 2*lip, d + 2*lip, [h - 0.025, h]]}
  - {box: [w, d, [foot, h - 0.025]], when: 1 - boxed}
  - {box: [w, d, [foot, h - 0.025]], without: [front, top], when: boxed}
  - at: [column/2 - column*columns/2, -d/2, foot + 0.01]
    repeat: columns
    step: [column, 0, 0]
    parts:
      - repeat: rows
        step: [0, 0, row]
        parts:
          - {box: [column - 0.02, [-0.012, 0.006], [0.008, row - 0.008]]}
          - {box: [0.04..0.16, [-0.04, 0], 0.02], at: [0, 0, row/2]}
          - {box: [column - 0.04, [0, d - 0.04], [0.02, 0.8*row]], without: [top, front], when: boxed}
  - one_of:
      - {box: [0.055, 0.055, [0, foot]], at: [w/2 - 0.03, d/2 - 0.03, 0], mirror: xy}
      - {box: [w, d, [0, foot]], when: foot < 0.13}
  - {box: [0.04, 0.04, [0, foot]], at: [w/2 - 0.03, d/2 - 0.03, 0], mirror: xy, when: foot >= 0.13}
variants:
  double:
    weight: 3
  tall:
    weight: 3
    sizes: {w: 0.75..1.02, h: 1.1..1.45, rows: 4|5|5|6, columns: 1}
  three drawer:
    weight: 3
    sizes: {w: 0.85..1.2, d: 0.4..0.52, h: 0.78..1.05, columns: 1}
  mirrored:
    weight: 2
    sizes: {w: 1.05..1.7, glass: w*(0.55..0.85), tall: 0.7..1.05}
    parts:
      - at: [0, d/2 - 0.03, h]
        one_of:
          - {box: [glass, 0.04, [0, tall]]}
          - {box: [glass, 0.04, [0, tall]]}
          - {cylinder: [glass, [-0.03, tall], 0.04], square: 0..0.4, turn: [90, 0, 0]}
  long:
    sizes: {w: 1.6..2.05, h: 0.7..0.9, rows: 2|3|3, columns: 2|3|3}
  broad chest:
    weight: 2
    sizes: {w: 1..1.4, d: 0.42..0.56, h: 0.95..1.3, rows: 4|4|5, columns: 1|2}
  small chest:
    weight: 2
    sizes: {w: 0.7..0.95, d: 0.44..0.55, h: 0.65..0.9, rows: 2|3|3|4, columns: 1}
  on legs:
    sizes: {w: 0.9..1.5, h: 0.82..1.05, foot: 0.14..0.25, rows: 3, columns: 1|2}
  narrow:
    sizes: {w: 0.5..0.72, d: 0.38..0.48, h: 1.1..1.5, rows: 5|6|7, columns: 1}
