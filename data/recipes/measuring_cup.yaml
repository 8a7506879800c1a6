name: measuring cup
aliases: [measuring jug]
parent: cup
keywords: [kitchen, baking, measure, graduated, pouring]
description: A tapering jug with a lip and an open handle, or a small cup on a flat handle.
sizes: {r: 0.05..0.07, h: r*(1.5..1.9)}
define:
  jug:
    - {tube: [[-r, 0, 0.9*h], [-r - 0.035, 0, 0.88*h], [-r - 0.045, 0, 0.3*h]], radius: 0.006, flatten: [1, 1.6, 1]}
    - {extrude: [[0.93*r, 0.75*h], [1.25*r, h], [r, h]], plane: xz, depth: 0.018}
parts: [{revolve: [[0, 0], [0.78*r, 0], [r, h]], wall: 0.003}]
variants:
  jug: {weight: 2, parts: [{use: jug}]}
  scoop: {weight: 2, sizes: {r: 0.028..0.045, h: r*(1..1.4)}, parts: [{box: [[0.96*r, r + 0.09], 0.022, 0.003], corner: 0.008, at: [0, 0, h]}]}
  tall: {sizes: {h: r*(2.3..2.8)}, parts: [{use: jug}]}
