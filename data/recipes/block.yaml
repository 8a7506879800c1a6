name: block
keywords: [stone block, masonry, building material, ashlar, wood block, cuboid]
description: A stout solid with six flat faces, sharp, worn or chipped.
sizes: {l: 0.2..0.9, w: l*(0.45..0.7), h: l*(0.35..0.6), edge: 0.01}
parts:
  - {box: [l, w, [0, h]], round: edge*h}
variants:
  oblong: {weight: 3}
  cubic: {weight: 2, sizes: {l: 0.08..0.6, w: l*(0.9..1), h: l*(0.85..1.05), edge: 0.01..0.06}}
  worn: {weight: 2, sizes: {edge: 0.1..0.2}}
  chipped:
    weight: 2
    parts:
      - {box: [l, l, [0, l]], turn: [0, 35..60, -20..20], at: [0.44*l, 0, 0.9*h], cut: true}
      - {box: [[0, l], l, 2*l], turn: [0, -15..15, 225], at: [-0.44*l, -0.4*w, 0], cut: true}
  long: {sizes: {l: 0.4..1.5, w: l*(0.2..0.35), h: w*(0.8..1.1)}}
  upright: {sizes: {l: 0.15..0.6, w: l*(0.7..1), h: l*(1.4..2.2)}}
  notched:
    parts:
      - {box: [[l*(-0.1..0.15), l], 2*w, [h/2, 2*h]], cut: true}
  hollow:
    sizes: {l: 0.39..0.44, w: 0.19, h: 0.19}
    parts:
      - {box: [0.36*l, 0.62*w, 3*h], at: [0.22*l, 0, 0], mirror: x, cut: true}
