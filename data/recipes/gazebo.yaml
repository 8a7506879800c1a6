name: gazebo
keywords: [garden, pavilion, park, shelter, summerhouse, bandstand]
description: A pointed roof on a ring of posts, open at the sides.
sizes: {r: 1.5..2.6, h: 2.2..2.7, posts: 6|8, square: 0}
define:
  roof:
    - {revolve: [[1.25*r, h], [0.5*r, h + 0.35*r], [0, h + r*(0.6..0.9)]], square: square, open: true}
parts:
  - {cylinder: [2.15*r, 2.15*r, [0, 0.15..0.35]], square: square}
  - {parts: [{box: [0.13, 0.13, [0, h]], at: [r*(1 + 0.3*square), 0, 0], around: posts}], turn: [0, 0, 45*square]}
variants:
  railed:
    weight: 2
    parts:
      - {use: roof}
      - {ring: r, radius: 0.05, sweep: 300, turn: [0, 0, -60], at: [0, 0, 1]}
      - {box: [0.04, 0.04, [0, 1]], at: [r/2, -0.866*r, 0], around: 26, arc: 300}
  square:
    weight: 2
    sizes: {square: 1, posts: 4}
    parts:
      - {use: roof}
  domed:
    parts:
      - {revolve: [[1.1*r, h], [1.1*r, h + 0.25], [r, h + 0.25], [0.75*r, h + 0.7*r], [0, h + r]]}
  two tiered:
    parts:
      - {use: roof}
      - {revolve: [[0.3*r, h + 0.4*r], [0.3*r, h + 0.75*r], [0.5*r, h + 0.75*r], [0, h + 1.15*r]]}
