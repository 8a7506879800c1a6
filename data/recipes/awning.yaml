name: awning
keywords: [canopy, shop front, shade, window, fabric, facade]
description: A sloping or rounded fabric roof that projects from a wall.
sizes: {w: 1.3..4, d: 0.8..1.5, h: d*(0.4..0.8)}
define:
  slope:
    - {extrude: [[0, h], [-d, 0], [-d, -0.18], [0.012 - d, -0.18], [0.012 - d, 0], [0, h - 0.012]], plane: yz, depth: w}
variants:
  closed sides:
    weight: 3
    parts:
      - {use: slope}
      - {extrude: [[0, h], [-d, 0], [-d, -0.18], [0, -0.18]], plane: yz, depth: 0.01, at: [w/2, 0, 0], mirror: x}
  retractable:
    weight: 2
    sizes: {w: 3..5, d: 2..3, h: 0.25*d}
    parts:
      - {use: slope}
      - {tube: [[-w/2, 0, h], [w/2, 0, h]], radius: 0.08}
      - {tube: [[0.45*w, 0, h - 0.1], [0.2*w, -d/2, h/2 - 0.1], [0.45*w, -d, -0.05]], radius: 0.025, mirror: x}
  dome:
    sizes: {w: 1.2..2.2}
    parts:
      - {revolve: [[1, -0.15], [1, 0], [0.87, 0.5], [0.5, 0.87], [0, 1]], open: true, smooth: true, scale: [w/2, d, d]}
      - {box: [2*w, [0, 2*d], 4*d], cut: true}
  barrel:
    parts:
      - {cylinder: [2*d, 2*d, w], wall: 0.01, turn: [0, 90, 0]}
      - {box: [2*w, [0, 2*d], 4*d], cut: true}
      - {box: [2*w, 4*d, [-2*d, -0.1]], cut: true}
  on struts:
    parts:
      - {use: slope}
      - {tube: [[w/2, -d, 0], [w/2, 0, -0.3]], radius: 0.018, mirror: x}
