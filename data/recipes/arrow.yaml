name: arrow
keywords: [weapon, archery, fletching, bolt, pointer, direction sign]
description: A thin shaft with a point and feathers, or the flat symbol that points the way.
sizes: {l: 0.68..0.8, r: 0.004..0.006, head: 0.012..0.022, fin: 0.016..0.028, s: 0.2..0.5, stem: 0.1..0.17, neck: 0.5..0.65}
define:
  shaft: [{cylinder: [2*r, 2*r, [0, l]]}, {extrude: [[0, 0.02], [fin, 0.01], [fin, 0.08], [0, 0.14]], plane: xz, depth: 0.001, around: 3}]
variants:
  broadhead: {weight: 2, parts: [{use: shaft}, {extrude: [[0, l], [head, l - 0.012], [0, l + 3.2*head], [-head, l - 0.012]], plane: xz, depth: 0.004}]}
  symbol: {weight: 2, parts: [{extrude: [[0, -stem], [neck, -stem], [neck, -0.33], [1, 0], [neck, 0.33], [neck, stem], [0, stem]], plane: xz, depth: 0.06..0.18, scale: s}]}
  target point: {parts: [{use: shaft}, {revolve: [[r, l], [1.5*r, l + 0.01], [0, l + 0.04]]}]}
  round pointer: {parts: [{revolve: [[0.06, 0], [0.06, 0.65], [0.17, 0.65], [0, 1]], scale: s}]}
  crossbow bolt: {sizes: {l: 0.3..0.42, r: 0.006}, parts: [{use: shaft}, {revolve: [[r, l], [0.012, l + 0.015], [0, l + 0.06]], square: 1}]}
