name: egg carton
aliases: [egg box]
parent: carton
keywords: [packaging, eggs, grocery, pulp, egg tray]
description: Two rows of moulded cups under a hinged lid.
sizes: {n: 6, w: 0.05*n, lift: 0}
parts:
  - {cylinder: [0.026, 0.026, [0, 0.036]], taper: 1.8, at: [0.025 - w/2, 0.025, 0], to: [w/2 - 0.025, 0.025, 0], repeat: n, mirror: y}
  - {box: [w + 0.008, 0.108, 0.003], at: [0, 0, 0.036]}
  - {turn: [-lift, 0, 0], at: [0, 0.052, 0.037], parts: [{box: [w, 0.104, [0, 0.033]], taper: [0.95, 0.82], corner: 0.01, without: [bottom], at: [0, -0.052, 0]}]}
  - {ellipsoid: [0.042, 0.042, 0.056], at: [0.025 - w/2, 0.025, 0.037], to: [w/2 - 0.025, 0.025, 0.037], repeat: n, mirror: y, when: lift > 0}
variants:
  dozen: {weight: 2, sizes: {n: 6|5}}
  half dozen: {weight: 2, sizes: {n: 3}}
  open half dozen: {sizes: {n: 3, lift: 95..170}}
  open dozen: {sizes: {lift: 95..170}}
