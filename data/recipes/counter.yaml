name: counter
aliases: [countertop, worktop, kitchen counter]
keywords: [furniture, kitchen, shop, bar, reception, kitchen island, checkout]
description: A long work top at standing height, usually on closed cupboards.
sizes: {w: 1.5..3.2, d: 0.6..0.66, h: 0.88..0.93}
define:
  run:
    - {box: [w, d, [h - 0.04, h]]}
    - {box: [w - 0.02, [0.03 - d/2, d/2], [0.1, h - 0.04]]}
    - {box: [w - 0.02, [0.09 - d/2, d/2], [0, 0.1]]}
variants:
  straight:
    weight: 3
    parts:
      - {use: run}
      - {box: [w, 0.02, [h, h + 0.1]], at: [0, d/2, 0], chance: 0.5}
  top alone:
    weight: 2
    parts:
      - {box: [w, d, [h - 0.04, h]]}
      - {box: [w, 0.02, [h, h + 0.1]], at: [0, d/2, 0]}
      - {box: [0.6, 0.4, 2], corner: 0.05, at: [w*(-0.2..0.2), -0.02, 0], cut: true, chance: 0.5}
  corner:
    weight: 2
    sizes: {side: 1|-1}
    parts:
      - {use: run}
      - {scale: [side, 1, 1], parts: [{use: run, sizes: {w: 1.5}, turn: [0, 0, -90], at: [w/2 - d/2, -0.72 - d/2, 0]}]}
  bar:
    weight: 2
    parts:
      - {use: run}
      - {box: [w, 0.08, [0, 1.08]], at: [0, d/2, 0]}
      - {box: [w + 0.06, 0.38, [1.08, 1.12]], at: [0, d/2 + 0.06, 0]}
  island:
    sizes: {w: 1.3..2.2, d: 0.7..0.9}
    parts:
      - {use: run}
      - {box: [w, [0, d/2 + 0.28], [h - 0.04, h]]}
  curved:
    sizes: {r: 1.1..1.6}
    parts:
      - {revolve: [[r, 0], [r, 1.05], [r + 0.08, 1.05], [r + 0.08, 1.1], [r - 0.25, 1.1], [r - 0.25, 1.05], [r - 0.08, 1.05], [r - 0.08, 0.76], [r - 0.6, 0.76], [r - 0.6, 0.72], [r - 0.08, 0.72], [r - 0.08, 0]], loop: true}
      - {box: [4, [-r*(0..0.4), 2], 3], cut: true}
