name: high chair
parent: chair
keywords: [furniture, baby, child, feeding, tray, nursery]
description: A small seat with a tray, raised to table height on long, spreading legs.
sizes: {w: 0.32..0.38, seat: 0.54..0.62, back: 0.3..0.45, foot: 0.26..0.31, pad: 0.025}
define:
  tray:
    - {box: [w + 0.1, 0.24, 0.03], corner: 0.08, at: [0, -0.25, seat + 0.18]}
parts:
  - {box: [w, 0.3, [seat - pad, seat]]}
  - {box: [w, pad, [0, back]], round: 0.4*pad, turn: [-8, 0, 0], at: [0, 0.15, seat]}
variants:
  moulded:
    weight: 2
    sizes: {back: 0.3}
    parts:
      - {use: tray}
      - {box: [0.025, 0.33, [seat, seat + 0.18]], at: [w/2, 0, 0], mirror: x}
      - {tube: [[0.4*w, 0.12, seat], [foot, foot, 0]], radius: 0.014, mirror: xy}
  wooden:
    weight: 2
    parts:
      - {use: tray}
      - {tube: [[w/2, 0.14, seat + 0.18], [w/2, 0.14, seat], [foot - 0.03, foot - 0.03, 0]], radius: 0.017, square: 1, mirror: xy}
      - {box: [0.03, 0.33, 0.025], at: [w/2, 0, seat + 0.18], mirror: x}
      - {box: [w + 0.1, 0.4, 0.03], without: [top, bottom], at: [0, 0, 0.25]}
  padded folding:
    sizes: {pad: 0.07, back: 0.48}
    parts:
      - {use: tray}
      - {tube: [[foot, -0.36, 0], [w/2 + 0.02, 0, seat + 0.2], [foot, 0.38, 0]], radius: 0.02, mirror: x}
      - {tube: [[-foot, 0.37, 0.02], [foot, 0.37, 0.02]], radius: 0.02, mirror: y}
      - {box: [w, 0.04, [seat - 0.22, seat]], at: [0, -0.16, 0]}
  stepped:
    sizes: {w: 0.43, back: 0.24}
    parts:
      - {tube: [[w/2, 0.25, 0], [w/2, -0.27, 0], [w/2, 0.19, seat + back]], radius: 0.018, flatten: [0.7, 1.6, 1], square: 1, mirror: x}
      - {box: [w, 0.3, 0.015], at: [0, -0.08, 0.3]}
