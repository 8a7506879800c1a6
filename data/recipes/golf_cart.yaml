name: golf cart
aliases: [golf buggy]
keywords: [vehicle, golf, electric, resort, canopy]
description: A small open car with a bench under a flat roof on thin posts.
sizes: {l: 2.3..2.5, w: 1.2, r: 0.23, tyre: 0.2, rows: 1}
define:
  wheel:
    - {cylinder: [2*r, 2*r, tyre], turn: [0, 90, 0]}
parts:
  - {box: [w, [0, l], [0.18, 0.32]], corner: 0.2}
  - {box: [w, [0, 0.6], [0.25, 0.75]], round: 0.15}
  - {use: wheel, at: [w/2 - 0.08, 0.35, r], to: [w/2 - 0.08, l - 0.4, r], repeat: 2, mirror: x}
  - {parts: [{box: [w, 0.55, [0.3, 0.75]], round: 0.06}, {box: [w - 0.1, 0.1, [0.8, 1.15]], at: [0, 0.3, 0]}], at: [0, 1.4, 0], step: [0, 0.95, 0], repeat: rows}
  - {box: [w, [l - 0.7, l], [0.3, 0.62]], round: 0.08}
  - {box: [w, [0.4, l - 0.3], [1.75, 1.82]], corner: 0.15}
  - {box: [0.035, 0.035, [0.6, 1.76]], at: [w/2 - 0.05, 0.5, 0], to: [w/2 - 0.05, l - 0.5, 0], repeat: 2, mirror: x}
variants:
  two seats: {weight: 2}
  four seats: {sizes: {l: 3.2..3.4, rows: 2}}
  with bags:
    parts:
      - {cylinder: [0.26, 0.26, [0.45, 1.35]], at: [0.25, l - 0.1, 0], mirror: x}
