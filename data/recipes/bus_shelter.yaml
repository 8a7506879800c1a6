name: bus shelter
aliases: [bus stop]
keywords: [street, public transport, waiting, canopy, bench]
description: A roof on a glazed frame, open at the front, with a bench inside.
sizes: {w: 2.8..5, d: 1.3..1.8, h: 2.2..2.5}
define:
  sides:
    - {box: [0.03, d, [0.15, h]], at: [w/2, 0, 0], mirror: x}
    - {box: [0.08, 0.08, [0, h]], at: [w/2, -d/2, 0], mirror: x}
parts:
  - {box: [w, 0.03, [0.15, h]], at: [0, d/2, 0]}
  - {box: [0.08, 0.08, [0, h]], at: [-w/2, d/2, 0], to: [w/2, d/2, 0], repeat: 3}
  - {box: [0.65*w, 0.38, 0.06], at: [0, d/2 - 0.22, 0.47]}
variants:
  flat roof:
    weight: 2
    parts:
      - {use: sides}
      - {box: [w + 0.3, d + 0.3, [h, h + 0.12]]}
  curved roof:
    parts:
      - {use: sides}
      - {ellipsoid: [w + 0.2, d + 0.3, 0.5], square: 0.6, at: [0, 0, h + 0.1]}
  cantilever:
    parts:
      - {box: [w + 0.2, d + 0.2, 0.08], turn: [-7, 0, 0], at: [0, 0, h + 0.1]}
      - {box: [0.18, 0.85*d, [0, h]], at: [w/2, 0, 0], chance: 0.7}
  pitched:
    parts:
      - {use: sides}
      - {box: [w + 0.4, d + 0.5, [h, h + 0.6]], taper: [1, 0]}
