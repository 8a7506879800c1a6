name: writing desk
parent: desk
keywords: [furniture, study, secretary, escritoire, roll-top, drawers]
description: A light desk on legs with shallow drawers, sometimes with pigeonholes or a sloping front.
sizes: {w: 0.95..1.4, d: 0.5..0.68, h: 0.76, apron: 0.1..0.15, splay: 0}
parts:
  - {box: [w, d, [h - 0.025, h]]}
  - {box: [w - 0.05, d - 0.05, [h - apron, h - 0.02]]}
  - {tube: [[w/2 - 0.06, d/2 - 0.06, h - 0.05], [w/2 - 0.06 + splay, d/2 - 0.06 + splay/2, 0]], radius: [0.028, 0.016], square: 0|1, mirror: xy}
  - {ellipsoid: [0.03, 0.05, 0.03], at: [w/4, 0.01 - d/2, h - 0.07], mirror: x}
variants:
  plain:
    weight: 3
  pigeonholes:
    weight: 2
    parts:
      - {box: [w, [d/2 - 0.2, d/2], [h, h + 0.2]]}
      - {box: [0.28*w, [0, d/2 - 0.02], [h + 0.02, h + 0.18]], at: [-0.32*w, 0, 0], step: [0.32*w, 0, 0], repeat: 3, cut: true}
  splayed:
    weight: 2
    sizes: {splay: 0.07}
    parts:
      - {box: [w, d, [h, h + 0.06]], without: [top, front, bottom]}
  slant front:
    sizes: {w: 0.75..1, d: 0.46, apron: 0.2..0.6}
    parts:
      - {extrude: [[-d/2, h], [d/2, h], [d/2, h + 0.3], [0, h + 0.3]], plane: yz, depth: w}
  roll top:
    parts:
      - {extrude: [[-d/2, h], [d/2, h], [d/2, h + 0.4], [0, h + 0.4], [-0.25*d, h + 0.32], [-0.43*d, h + 0.17]], plane: yz, depth: w}
      - {box: [0.28*w, d - 0.05, [0, h]], at: [0.34*w, 0, 0], mirror: x}
