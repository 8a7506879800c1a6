name: shower
aliases: [shower stall, shower cubicle, shower enclosure]
keywords: [fixture, bathroom, plumbing, washing, glass, tray]
description: A tall booth with a tray and a spray head, or the riser and head alone.
sizes: {w: 0.8..1.2, d: 0.76..0.95, h: 1.9..2.15}
define:
  riser:
    - {tube: [[0, 0, 1.05], [0, -0.05, 1.05], [0, -0.05, h - 0.08], [0, -0.12, h], [0, -0.38, h], [0, -0.38, h - 0.05]], radius: 0.012}
    - {cylinder: [0.22, 0.22, 0.018], square: 0|0|1, at: [0, -0.38, h - 0.06]}
    - {tube: [[-0.14, -0.05, 1.05], [0.14, -0.05, 1.05]], radius: 0.024}
  tray:
    - {box: [w, d, [0, 0.09]]}
    - {box: [w - 0.1, d - 0.1, [0.04, 0.2]], corner: 0.05, cut: true}
    - {use: riser, at: [0, d/2, 0]}
variants:
  alcove:
    weight: 2
    parts:
      - {use: tray}
      - {box: [w, d, [0, h]], without: [top, front, bottom]}
  enclosed:
    weight: 2
    parts:
      - {use: tray}
      - {box: [w, d, [0, h]], without: [top, bottom]}
      - {box: [0.03, 0.03, [0, h]], at: [w/2, d/2, 0], mirror: xy}
      - {box: [0.02, 0.08, 0.3], at: [0.3*w, -d/2, 1.05]}
  riser:
    weight: 2
    parts:
      - {use: riser}
      - {tube: [[0, -0.05, 1.05], [0.05, -0.07, 0.65], [0.13, -0.07, 0.9], [0.08, -0.09, 1.5]], radius: 0.007, smooth: true}
      - {tube: [[0, -0.05, 1.5], [0.08, -0.09, 1.5], [0.08, -0.15, 1.68]], radius: 0.013}
      - {ellipsoid: [0.1, 0.04, 0.1], at: [0.08, -0.17, 1.7]}
  quadrant:
    parts:
      - {cylinder: [2*d, 2*d, [0, 0.12]], square: 0.4}
      - {cylinder: [2*d, 2*d, [0, h]], square: 0.4, open: true}
      - {box: [[-2, 0], 4, 5], cut: true}
      - {box: [4, [0, 2], 5], cut: true}
      - {box: [[0, d], [-d, 0], [0, h]], without: [top, bottom, front, right]}
      - {use: riser, at: [d/2, 0, 0]}
  walk in:
    sizes: {w: 1.2..1.7}
    parts:
      - {use: tray}
      - {box: [[-w/2, 0.15*w], 0.012, [0, h]], at: [0, -d/2, 0]}
      - {box: [w, d, [0, h]], without: [top, front, bottom, right]}
