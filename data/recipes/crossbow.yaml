name: crossbow
keywords: [weapon, archery, medieval, bolt, hunting]
description: A short bow set across the front of a stock.
sizes: {l: 0.7..0.9, w: 0.3..0.4, sweep: 0.1..0.18, pull: 0.16..0.38}
parts:
  - {extrude: [[0, 0.02], [0.6*l, 0.02], [l, -0.01], [l, -0.1], [0.6*l, -0.04], [0, -0.025]], plane: yz, depth: 0.045}
  - {tube: [[0, 0.04, 0], [0.55*w, 0.04 + 0.3*sweep, 0], [w, 0.04 + sweep, 0.01]], radius: [0.02, 0.009], flatten: [0.6, 0.6, 1.2], smooth: true, mirror: x}
  - {tube: [[w, 0.04 + sweep, 0.012], [0, pull + 0.04, 0.025]], radius: 0.003, mirror: x}
variants:
  medieval: {weight: 2, parts: [{ring: 0.05, radius: 0.006, at: [0, -0.045, 0]}, {tube: [[0, 0.5*l, -0.03], [0, 0.58*l, -0.09], [0, 0.8*l, -0.13]], radius: 0.006}]}
  modern: {sizes: {w: 0.22..0.3}, parts: [{box: [0.03, 0.045, [-0.14, 0]], turn: [15, 0, 0], at: [0, 0.6*l, 0]}, {tube: [[0, 0.4*l, 0.06], [0, 0.66*l, 0.06]], radius: 0.02}, {box: [0.02, 0.06, [0, 0.06]], at: [0, 0.53*l, 0]}]}
  loaded: {sizes: {pull: 0.38}, parts: [{revolve: [[0.006, -0.42], [0.006, 0.04], [0.016, 0.04], [0, 0.1]], turn: [90, 0, 0], at: [0, 0, 0.028]}]}
