name: side table
aliases: [end table, accent table, occasional table]
parent: table
keywords: [furniture, living room, small, lamp table, nesting table]
description: A small table about as high as the arm of a sofa.
sizes: {w: 0.38..0.58, d: w*(0.8..1), h: 0.46..0.66, leg: 0.025..0.05}
define:
  square:
    - {box: [w, d, [h - (0.02..0.05), h]]}
    - {box: [leg, leg, [0, h - 0.01]], at: [w/2 - leg/2, d/2 - leg/2, 0], mirror: xy}
  disc:
    - {cylinder: [w, w, [h - 0.025, h]]}
variants:
  square:
    weight: 3
    parts:
      - {use: square}
  round on legs:
    weight: 3
    parts:
      - {use: disc}
      - {tube: [[0.3*w, 0, h - 0.02], [0.48*w, 0, 0]], radius: [0.018, 0.011], around: 3|3|4}
  drawer and shelf:
    weight: 2
    parts:
      - {use: square}
      - {box: [w - 0.02, d - 0.02, [h - 0.14, h]]}
      - {box: [w - 0.02, d - 0.02, 0.02], at: [0, 0, 0.14]}
  pedestal:
    weight: 2
    parts:
      - {use: disc}
      - {revolve: [[0.35*w, 0], [0.35*w, 0.015], [0.02, 0.02..0.08], [0.02, h - 0.02]]}
  tripod:
    parts:
      - {use: disc}
      - {revolve: [[0.03, 0.16], [0.04, 0.26], [0.018, 0.36], [0.025, h - 0.02]]}
      - {tube: [[0, 0, 0.2], [0.25*w, 0, 0.14], [0.45*w, 0, 0]], radius: 0.014, smooth: true, around: 3}
  C-shaped:
    sizes: {d: 0.3}
    parts:
      - {box: [w, d, [h - 0.025, h]]}
      - {tube: [[w/2, d/2, h - 0.01], [w/2, d/2, 0], [-w/2, d/2, 0], [-w/2, 0, 0]], radius: 0.011, square: 1, mirror: y}
  hourglass:
    parts:
      - {revolve: [[0.4*w, 0], [w*(0.12..0.3), h/2], [0.45*w, h]]}
