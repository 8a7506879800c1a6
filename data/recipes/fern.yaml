name: fern
parent: plant
keywords: [fronds, forest, foliage, bracken, undergrowth]
description: Long, tapering, toothed fronds that arch from one point.
sizes: {l: 0.35..1, fronds: 9, low: 20, high: 60}
define:
  blade:
    - {extrude: [[0, 0], [0.04, 0.13], [0.08, 0.02], [0.14, 0.15], [0.18, 0.02], [0.24, 0.14], [0.28, 0.02], [0.34, 0.11], [0.37, 0.02], [0.43, 0.07], [0.5, 0]], depth: 0.003, mirror: y}
parts:
  - scale: l*(0.75..1.1)
    turn: [0, -(low..high), 0]
    around: fronds
    vary: true
    parts:
      - {use: blade, scale: [-1, 1, 1], at: [0.55, 0, 0]}
      - {use: blade, turn: [0, 35, 0], at: [0.53, 0, 0]}
      - {tube: [[0, 0, 0], [0.55, 0, 0]], radius: 0.008}
variants:
  arching: {weight: 2}
  upright: {sizes: {low: 55, high: 78}}
  flat: {sizes: {low: 12, high: 35, fronds: 7}}
  dense: {sizes: {fronds: 15, high: 78}}
