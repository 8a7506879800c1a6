name: refrigerator
aliases: [fridge]
keywords: [appliance, kitchen, cold, food, icebox, mini fridge, fridge freezer]
description: A tall, deep box with thick doors and long handles.
sizes:
  w: 0.56..0.78
  d: 0.6..0.72
  h: 1.5..1.95
  split: 0.35|0.4|0.68|0.72
define:
  door:
    - {box: [[left, w/2], [-d/2 - 0.065, -d/2], [low + 0.008, high]], round: 0.015}
    - {tube: [[0, 0, -0.15], [0, -0.05, -0.13], [0, -0.05, 0.13], [0, 0, 0.15]], radius: 0.012, scale: [1, 1, (high - low)*(1..1.6)], at: [left + 0.05, -d/2 - 0.06, (low + high)/2]}
parts:
  - {box: [w, d, [0, h]], round: 0.01}
variants:
  fridge freezer:
    weight: 3
    parts:
      - {use: door, sizes: {left: -w/2, low: 0.06, high: split*h}}
      - {use: door, sizes: {left: -w/2, low: split*h, high: h}}
  side by side:
    weight: 2
    sizes: {w: 0.84..0.95, h: 1.72..1.85}
    parts:
      - {use: door, sizes: {left: 0.004, low: 0.06, high: h}, mirror: x}
      - {box: [0.2, 0.2, 0.3], at: [-0.27*w, -d/2 - 0.06, 1.15], cut: true, chance: 0.7}
  under counter:
    sizes: {w: 0.47..0.6, d: 0.45..0.56, h: 0.55..0.88}
    parts: [{use: door, sizes: {left: -w/2, low: 0.04, high: h}}]
  open:
    parts:
      - {box: [w - 0.1, [-d, d/2 - 0.08], [0.1, h - 0.06]], cut: true}
      - {box: [w - 0.1, 0.8*d, 0.01], at: [0, 0, 0.35], to: [0, 0, h - 0.3], repeat: 4}
      - {box: [[-w, 0], 0.08, [0.05, h]], turn: [0, 0, 50..115], at: [w/2, -d/2, 0]}
  french door:
    sizes: {w: 0.8..0.92, h: 1.72..1.82}
    parts:
      - {use: door, sizes: {left: 0.004, low: 0.4*h, high: h}, mirror: x}
      - {box: [w, [-d/2 - 0.065, 0], [0.06, 0.39*h]], round: 0.015}
      - {box: [0.8*w, 0.08, 0.025], at: [0, -d/2 - 0.08, 0.34*h]}
  rounded:
    sizes: {h: 1.25..1.6}
    parts:
      - {box: [w, [-d/2 - 0.12, 0], [0.06, h + 0.03]], round: 0.08}
      - {box: [0.2, 0.08, 0.03], at: [-0.25*w, -d/2 - 0.13, 0.62*h]}
