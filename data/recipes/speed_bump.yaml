name: speed bump
aliases: [speed hump, sleeping policeman]
keywords: [road, traffic calming, street, rubber, car park]
description: A low, rounded ridge laid across a road.
sizes: {w: 1.5..3.5, d: 0.3..0.5, h: 0.05..0.08}
variants:
  rounded:
    weight: 2
    parts:
      - {extrude: [[-d/2, 0], [-0.3*d, 0.7*h], [0, h], [0.3*d, 0.7*h], [d/2, 0]], plane: yz, depth: w}
  with end caps:
    parts:
      - {ellipsoid: [w, d, 2*h], square: 0.5}
      - {box: [2*w, 2*d, [-1, 0]], cut: true}
  cushion:
    sizes: {w: 1.6..2, d: 1.8..3}
    parts:
      - {box: [w, d, [0, h]], taper: 0.65}
