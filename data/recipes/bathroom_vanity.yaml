name: bathroom vanity
aliases: [vanity unit, vanity]
parent: cabinet
keywords: [furniture, bathroom, sink, basin, washstand, storage]
description: A cupboard with a washbasin and tap in its top.
sizes: {w: 0.6..1.2, d: 0.46..0.56, h: 0.8..0.88, low: 0, n: 1}
parts:
  - {box: [w, d, [low, h]]}
  - {box: [w + 0.03, d + 0.03, [h - 0.03, h]]}
  - {box: [[0.005, w/2 - 0.02], 0.03, [low + 0.08, h - 0.06]], at: [0, -d/2, 0], mirror: x}
define:
  bowls:
    - {ellipsoid: [0.44, 0.32, 0.28], square: 0..0.7, at: [-w/4, -0.03, h], to: [w/4, -0.03, h], repeat: n}
  taps:
    - {tube: [[0, 0, 0], [0, 0, 0.2], [0, -0.14, 0.18]], radius: 0.015, at: [-w/4, d/2 - 0.05, h], to: [w/4, d/2 - 0.05, h], repeat: n}
variants:
  single:
    weight: 3
    parts:
      - {use: bowls, cut: true}
      - {use: taps}
      - {box: [w, 0.02, [h, h + 0.1]], at: [0, d/2, 0], chance: 0.5}
  double:
    weight: 2
    sizes: {w: 1.3..1.8, n: 2}
    parts:
      - {use: bowls, cut: true}
      - {use: taps}
  wall hung:
    weight: 2
    sizes: {low: 0.3..0.45}
    parts:
      - {use: bowls, cut: true}
      - {use: taps}
  vessel basin:
    sizes: {h: 0.74, low: 0.2}
    parts:
      - {revolve: [[0, 0], [0.1, 0], [0.17, 0.05], [0.2, 0.13]], wall: 0.012, at: [0, -0.04, h]}
      - {use: taps}
      - {box: [0.045, 0.045, [0, low]], at: [w/2 - 0.03, d/2 - 0.03, 0], mirror: xy}
