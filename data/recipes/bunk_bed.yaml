name: bunk bed
aliases: [bunk]
parent: bed
keywords: [furniture, bedroom, children, dormitory, ladder, loft bed, hostel]
description: Two beds one above the other on corner posts, with a ladder.
sizes: {w: 0.9..1.05, l: 1.95..2.05, low: 0.25..0.35, high: 1.25..1.5, post: 0.06, wide: 0}
define:
  berth:
    - {box: [w, l, [-0.1, 0]]}
    - {box: [w - 0.05, l - 0.05, [0, 0.15]], round: 0.04}
    - {ellipsoid: [0.6, 0.38, 0.13], square: 0.5, at: [0, l/2 - 0.26, 0.18]}
    - {box: [w, 0.025, 0.06], at: [0, l/2, 0.2], step: [0, 0, 0.15], repeat: 2, mirror: y}
parts:
  - {use: berth, at: [0, 0, high]}
  - {box: [post, post, [0, high + 0.4]], at: [w/2, l/2, 0], mirror: xy}
  - {box: [0.025, [0.45 - l/2, l/2], post], at: [w/2, 0, high + 0.33]}
  - {box: [0.025, l, post], at: [-w/2, 0, high + 0.33]}
  - {tube: [[w/2 + wide, 0, 0], [w/2, 0, high + 0.35]], radius: 0.35*post, square: 1, at: [0.02, 0.05 - l/2, 0], step: [0, 0.4, 0], repeat: 2}
  - {box: [0.035, 0.4, 0.03], at: [w/2 + 0.02 + 0.82*wide, 0.25 - l/2, 0.3], to: [w/2 + 0.02 + 0.35*wide, 0.25 - l/2, high - 0.2], repeat: 4}
variants:
  wooden:
    weight: 3
    parts:
      - {use: berth, at: [0, 0, low]}
  steel:
    weight: 2
    sizes: {post: 0.035, wide: 0|0.3}
    parts:
      - {use: berth, at: [0, 0, low]}
  over a double:
    sizes: {w: 1, wide: 0.55}
    parts:
      - {use: berth, sizes: {w: 1.4}, at: [0.2, 0, low]}
      - {box: [post, post, [0, low + 0.38]], at: [1.4 - w/2, l/2, 0], mirror: y}
  panelled:
    parts:
      - {use: berth, at: [0, 0, low]}
      - {box: [w, 0.03, [0, high + 0.4]], at: [0, l/2, 0], mirror: y}
      - {box: [w, l, [0.02, low]]}
  loft:
    sizes: {high: 1.5..1.65}
    parts:
      - {box: [[-w/2, 0.15], l, 0.03], at: [0, 0, 0.74]}
