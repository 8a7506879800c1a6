name: clothes rack
aliases: [garment rack, clothes rail, clothing rack]
parent: rack
keywords: [furniture, clothes, hanging, shop, wardrobe, hangers]
description: A high rail on two uprights for hanging clothes.
sizes: {w: 0.9..1.6, h: 1.5..1.8, d: 0.42..0.55}
define:
  frame:
    - {tube: [[w/2, 0, 0.08], [w/2, 0, h], [0, 0, h]], radius: 0.014, mirror: x}
    - {box: [0.03, d, 0.03], at: [w/2, 0, 0.08], mirror: x}
    - {box: [w, 0.025, 0.025], at: [0, 0, 0.08]}
    - {ellipsoid: [0.04, 0.07, 0.07], at: [w/2, 0.45*d, 0.035], mirror: xy}
variants:
  wheeled:
    weight: 3
    parts:
      - {use: frame}
  with clothes:
    weight: 2
    parts:
      - {use: frame}
      - {box: [0.05, 0.46, [-(0.65..1.1), 0]], round: 0.024, taper: [1, 0.85], at: [-0.4*w, 0, h - 0.03], to: [0.4*w, 0, h - 0.03], repeat: 7, vary: true}
  A-frame:
    parts:
      - {tube: [[w/2, d/2, 0], [w/2, 0, h]], radius: 0.018, mirror: xy}
      - {tube: [[-w/2, 0, h - 0.04], [w/2, 0, h - 0.04]], radius: 0.015}
      - {box: [w, 0.88*d, 0.02], at: [0, 0, 0.2]}
  double rail:
    parts:
      - {tube: [[w/2, 0.4*d, 0], [w/2, 0.4*d, h], [0, 0.4*d, h]], radius: 0.014, mirror: xy}
      - {box: [w, 0.8*d, 0.02], at: [0, 0, 0.14]}
  round:
    parts:
      - {ring: 0.45, radius: 0.014, at: [0, 0, 1.4]}
      - {tube: [[0.45, 0, 1.4], [0.04, 0, 1.35], [0.04, 0, 0.08], [0.4, 0, 0.02]], radius: 0.014, around: 4}
