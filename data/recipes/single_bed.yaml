name: single bed
aliases: [twin bed]
parent: bed
keywords: [furniture, bedroom, sleep, child, dormitory, one person]
description: A narrow bed with one pillow.
sizes: {w: 0.85..1.05, l: 1.9..2.05, clear: 0.15..0.28, deck: clear + 0.1, top: deck + (0.14..0.22), head: 0.75..1.1}
parts:
  - {box: [w, l, [deck - 0.03, top]], round: 0.05}
  - {box: [w + 0.04, l + 0.04, [clear, deck]]}
  - {box: [0.05, 0.05, [0, clear + 0.01]], at: [w/2, l/2, 0], mirror: xy}
  - {ellipsoid: [0.7*w, 0.42, 0.15], square: 0.5, at: [0, l/2 - 0.27, top + 0.05]}
define:
  board:
    - {box: [w + 0.05, 0.04, [clear, tall]]}
  bars:
    - {tube: [[w/2, 0, 0], [w/2, 0, tall - 0.06], [0.4*w, 0, tall], [0, 0, tall]], radius: 0.018, mirror: x}
    - {cylinder: [0.016, 0.016, [clear, tall]], at: [-0.33*w, 0, 0], to: [0.33*w, 0, 0], repeat: 5}
variants:
  headboard:
    weight: 3
    parts:
      - {use: board, sizes: {tall: head}, at: [0, l/2 + 0.02, 0]}
  head and foot:
    weight: 2
    parts:
      - {use: board, sizes: {tall: head}, at: [0, l/2 + 0.02, 0]}
      - {use: board, sizes: {tall: top + 0.12}, at: [0, -l/2 - 0.02, 0]}
  iron:
    weight: 2
    parts:
      - {use: bars, sizes: {tall: head}, at: [0, l/2 + 0.02, 0]}
      - {use: bars, sizes: {tall: top + 0.22}, at: [0, -l/2 - 0.02, 0]}
  divan:
    sizes: {clear: 0.03, deck: 0.34}
    parts:
      - {use: board, sizes: {tall: head}, at: [0, l/2 + 0.02, 0], chance: 0.5}
