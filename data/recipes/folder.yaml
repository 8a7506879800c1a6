name: folder
aliases: [file folder]
keywords: [stationery, office, documents, paper, file, manila folder]
description: A sheet of card folded once, with a tab on its back leaf.
sizes: {w: 0.29..0.32, h: 0.22..0.24, gape: 6..20, lie: 0}
parts:
  - turn: [lie, 0, 0]
    parts:
      - {extrude: [[-w/2, 0], [w/2, 0], [w/2, h], [-0.1*w, h], [-0.15*w, h + 0.022], [-w/2, h + 0.022]], plane: xz, depth: 0.002}
      - {box: [w, 0.002, [0, 0.96*h]], turn: [gape, 0, 0]}
      - {box: [0.93*w, 0.002, [0.01, 0.98*h]], turn: [0.5, 0, 0], chance: 0.5}
variants:
  ajar: {}
  shut: {sizes: {gape: 1..3, lie: -90}}
  open: {sizes: {gape: 140..178, lie: -90}}
