name: pickup truck
aliases: [ute, pickup]
parent: truck
keywords: [vehicle, road, load bed, utility, 4x4]
description: A bonnet and a short cab ahead of an open load bed.
sizes: {l: 5..5.9, w: 1.8..2.03, r: 0.36..0.43, belt: 1.1..1.3, h: belt + (0.55..0.68), hood: 0.24*l, back: l*(0.65..0.7)}
parts:
  - {box: [w, [0, back], [r, belt]], round: 0.14}
  - {extrude: [[hood, belt - 0.05], [hood + 0.7, h], [back - 0.15, h], [back, belt - 0.05]], plane: yz, depth: 0.87*w}
  - {box: [w, [back, l], [r + 0.05, belt]]}
  - {box: [w - 0.2, [back + 0.08, l - 0.08], [belt - 0.48, 2]], cut: true}
  - {cylinder: [2*r, 2*r, 0.28], turn: [0, 90, 0], at: [w/2 - 0.11, 0.17*l, r], to: [w/2 - 0.11, 0.78*l, r], repeat: 2, mirror: x}
variants:
  crew cab: {weight: 3}
  single cab: {weight: 2, sizes: {back: l*(0.52..0.58)}}
  low coupe: {sizes: {r: 0.32, belt: 0.92..1, h: belt + 0.48, back: 0.58*l}}
  ladder rack:
    sizes: {back: l*(0.54..0.66)}
    parts:
      - {tube: [[-0.46*w, 0, belt], [-0.42*w, 0, h + 0.1], [0.42*w, 0, h + 0.1], [0.46*w, 0, belt]], radius: 0.035, at: [0, back + 0.1, 0], to: [0, l - 0.1, 0], repeat: 2}
  covered bed:
    parts: [{box: [w, [back, l], [belt - 0.5, belt + 0.04]]}]
