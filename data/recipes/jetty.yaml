name: jetty
aliases: [pier]
keywords: [harbour, lake, boardwalk, wharf, mooring, dock]
description: A long, narrow deck on piles.
sizes: {l: 4..12, w: 1.4..2.6, h: 0.8..2, above: 0}
define:
  run:
    - {box: [w, l, [h, h + 0.12]]}
    - {cylinder: [0.22, 0.22, [0, h + above]], at: [w/2, -0.47*l, 0], to: [w/2, 0.47*l, 0], repeat: 1 + l/2.4, mirror: x}
parts:
  - {use: run}
variants:
  mooring posts: {weight: 2, sizes: {above: 0.4..0.8}}
  flat: {weight: 1}
  railed:
    sizes: {above: 1.1}
    parts:
      - {box: [0.08, l, 0.08], at: [w/2, 0, h + 1.05], mirror: x}
  t head:
    sizes: {above: 0.4}
    parts:
      - {use: run, scale: [1, 0.55, 1], turn: [0, 0, 90], at: [0, -l/2, 0]}
