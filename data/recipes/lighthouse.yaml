name: lighthouse
parent: tower
keywords: [coast, beacon, sea, navigation, lantern]
description: A tapering tower with a gallery and a glazed lantern on top.
sizes: {h: 12..35, r: h*(0.12..0.17), square: 0}
parts:
  - {revolve: [[r, 0], [0.62*r, 0.95*h], [0.92*r, h], [0.92*r, h + 0.2*r], [0.45*r, h + 0.2*r], [0.45*r, h + 0.9*r], [0.55*r, h + 0.9*r], [0, h + 1.45*r]], square: square}
variants:
  round: {weight: 2}
  with a house:
    weight: 2
    parts:
      - {box: [[0, 3*r], 1.7*r, [0, 1.1*r]]}
      - {box: [3.1*r, 1.9*r, [1.1*r, 1.8*r]], taper: [1, 0], at: [1.5*r, 0, 0]}
  on a base:
    parts:
      - {cylinder: [3.4*r, 3.4*r, [-r, 0]], taper: 0.85}
  stubby: {sizes: {h: 7..12, r: 0.26*h, square: 0|1}}
