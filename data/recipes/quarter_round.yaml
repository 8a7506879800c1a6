name: quarter round
aliases: [quadrant moulding, shoe moulding]
parent: moulding
keywords: [trim, floor, beading, joinery, edge]
description: A thin strip whose section is a quarter of a circle.
sizes: {l: 0.3..1.5, d: 0.012..0.035, h: d}
parts:
  - {extrude: [[0, 0], [-1, 0], [-0.92, 0.38], [-0.71, 0.71], [-0.38, 0.92], [0, 1]], plane: yz, depth: l, scale: [1, d, h]}
variants:
  quadrant: {weight: 2}
  shoe: {sizes: {h: 1.5*d}}
  offcut: {sizes: {l: 0.1..0.25}}
