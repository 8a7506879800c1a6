name: shower curtain
parent: curtain
keywords: [bathroom, bath, waterproof, rod, rings]
description: A thin, pleated sheet that hangs from a rod beside a bath or shower.
sizes: {w: 1.4..1.85, h: 1.75..2, fold: 0.02..0.05, wide: w, n: 6}
define:
  sheet:
    - {extrude: [[0, 0], [0.25, fold], [0.75, -fold], [1, 0], [0.75, -fold - 0.004], [0.25, fold - 0.004]], depth: [0, h], scale: [wide/n, 1, 1], at: [-w/2, 0, 0], step: [wide/n, 0, 0], repeat: n}
  rod:
    - {tube: [[-w/2, 0, h + 0.02], [w/2, 0, h + 0.02]], radius: 0.013}
variants:
  drawn:
    weight: 2
    sizes: {n: 7..10}
    parts:
      - {use: sheet}
      - {use: rod, chance: 0.7}
  half open:
    weight: 2
    sizes: {wide: w*(0.45..0.7)}
    parts:
      - {use: sheet}
      - {use: rod, chance: 0.7}
  bunched:
    weight: 2
    sizes: {wide: 0.3..0.5, fold: 0.07}
    parts:
      - {use: sheet}
      - {use: rod, chance: 0.5}
  round a corner:
    sizes: {w: 0.9..1.5}
    parts:
      - {use: sheet}
      - {use: rod}
      - {turn: [0, 0, 90], at: [w/2, 0.38, 0], scale: [0.76/w, 1, 1], parts: [{use: sheet}, {use: rod}]}
