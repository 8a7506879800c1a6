name: seesaw
aliases: [teeter-totter]
keywords: [playground, park, children, balance, plank]
description: A long beam pivoted at its middle, with a seat and handle at each end.
sizes: {l: 2.2..3.6, h: 0.4..0.6, tilt: -14..14}
parts:
  - turn: [0, tilt, 0]
    at: [0, 0, h]
    parts:
      - {box: [l, 0.1..0.22, 0.06]}
      - {box: [0.35, 0.26, 0.04], at: [l/2 - 0.17, 0, 0.04], mirror: x}
      - {tube: [[0, -0.12, 0], [0, -0.12, 0.27], [0, 0.12, 0.27], [0, 0.12, 0]], radius: 0.016, at: [l/2 - 0.5, 0, 0], mirror: x}
variants:
  wedge:
    weight: 2
    parts:
      - {box: [0.55, 0.35, [0, h]], taper: [0.15, 1]}
  tubular:
    weight: 2
    parts:
      - {tube: [[-0.35, 0.2, 0], [0, 0.15, h], [0.35, 0.2, 0]], radius: 0.03, mirror: y}
      - {tube: [[0, -0.2, h], [0, 0.2, h]], radius: 0.03}
  on springs:
    sizes: {tilt: 0}
    parts:
      - {cylinder: [0.2, 0.2, [0, h]], at: [0.3, 0, 0], mirror: x}
