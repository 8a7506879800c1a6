name: filing cabinet
aliases: [file cabinet]
parent: cabinet
keywords: [furniture, office, storage, drawers, documents, steel]
description: A narrow, deep steel case with a stack of large drawers.
sizes: {w: 0.38..0.47, d: 0.55..0.7, n: 4, row: 0.3..0.33, foot: 0}
parts:
  - {box: [w, d, [foot, foot + n*row + 0.05]]}
  - {at: [0, -d/2, foot + 0.03], step: [0, 0, row], repeat: n, parts: [{box: [w - 0.03, 0.024, [0.008, row - 0.008]]}, {box: [0.3*w, [-0.04, 0], 0.02], at: [0, 0, 0.65*row]}]}
variants:
  four drawers:
    weight: 3
  two drawers:
    weight: 3
    sizes: {n: 2}
  lateral:
    weight: 2
    sizes: {w: 0.76..1.05, d: 0.46, n: 2|3|4}
  mobile:
    sizes: {n: 3, row: 0.17, foot: 0.05, d: 0.5..0.58}
    parts:
      - {ellipsoid: [0.04, 0.055, 0.055], at: [0.4*w, 0.42*d, 0.027], mirror: xy}
  drawer open:
    sizes: {n: 3|4}
    parts:
      - {box: [w - 0.05, [-d/2 - (0.2..0.45), -d/2], [0.05, row - 0.02]], without: [top], at: [0, 0, (n - (1|2))*row]}
