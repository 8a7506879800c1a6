name: church
parent: building
keywords: [religion, steeple, spire, cathedral, village, architecture, chapel]
description: A long, steep-roofed nave with a tower or spire.
sizes: {w: 7..12, d: w*(1.8..2.6), h: w*(0.6..0.85), rise: w*(0.45..0.65), tower: w*(0.45..0.6), tall: w*(1.6..2.1)}
define:
  gabled:
    - {box: [w, d, [0, h]]}
    - {extrude: [[-w/2, h], [w/2, h], [0, h + rise]], plane: xz, depth: d}
    - {extrude: [[-0.58*w, h - 0.16*rise], [0, h + rise], [0.58*w, h - 0.16*rise], [0.58*w, h - 0.16*rise + 0.04*w], [0, h + rise + 0.04*w], [-0.58*w, h - 0.16*rise + 0.04*w]], plane: xz, depth: d + 0.14*w}
  steeple:
    - {box: [tower, tower, [0, tall]]}
    - {box: [tower, tower, [tall, tall + w*(0.8..1.4)]], taper: 0}
parts:
  - {use: gabled}
variants:
  spired:
    weight: 3
    parts:
      - {use: steeple, at: [0, -d/2, 0]}
  cruciform:
    weight: 2
    parts:
      - {use: gabled, scale: [0.85, 0.8, 0.95], turn: [0, 0, 90], at: [0, 0.18*d, 0]}
      - {use: steeple, at: [0, d*(0.18|-0.5), 0]}
  square tower:
    parts:
      - {box: [1.3*tower, 1.3*tower, [0, tall]], at: [0, -d/2, 0]}
      - {cylinder: [0.9*w, 0.9*w, [0, h]], at: [0, d/2, 0]}
  twin towers:
    sizes: {w: 14..22}
    parts:
      - {use: steeple, scale: [0.8, 0.8, 1], at: [0.38*w, -d/2, 0], mirror: x}
  bellcote:
    sizes: {w: 5..7, d: 1.6*w}
    parts:
      - {use: steeple, scale: [0.45, 0.45, 0.3], at: [0, -0.4*d, h + 0.5*rise]}
