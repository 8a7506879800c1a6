name: footstool
aliases: [footrest]
parent: stool
keywords: [furniture, feet, low, living room, padded, rest]
description: A very low stool or sloping board for the feet.
sizes: {w: 0.34..0.48, d: 0.25..0.34, h: 0.18..0.32}
variants:
  padded:
    weight: 3
    parts:
      - {box: [w, d, [h - 0.1, h]], round: 0.04}
      - {tube: [[0.4*w, 0.36*d, h - 0.07], [0.45*w, 0.42*d, 0]], radius: [0.024, 0.013], mirror: xy}
  round:
    weight: 2
    parts:
      - {ellipsoid: [w, w, [h - 0.12, h]], square: 0.15}
      - {tube: [[0.28*w, 0, h - 0.07], [0.4*w, 0, 0]], radius: [0.022, 0.012], around: 3|4}
  plank:
    parts:
      - {box: [w, 0.8*d, [h - 0.025, h]]}
      - {box: [0.8*w, 0.02, [h - 0.08, h]]}
      - {box: [0.022, 0.8*d, [0, h]], taper: [1, 0.8], at: [0.38*w, 0, 0], mirror: x}
  under desk:
    parts:
      - {box: [w, d, 0.025], corner: 0.03, turn: [18, 0, 0], at: [0, 0, 0.09]}
      - {extrude: [[-d/2, 0], [d/2, 0], [0.1*d, 0.1]], plane: yz, depth: 0.025, at: [0.45*w, 0, 0], mirror: x}
