name: chocolate bar
aliases: [candy bar, bar of chocolate]
keywords: [food, sweet, chocolate, snack, confectionery]
description: A flat slab moulded in squares, or a thick wrapped finger.
sizes: {l: 0.14..0.17, w: 0.07..0.08, n: 6, rows: 3}
define:
  moulded:
    - {box: [l, w, [0, 0.004]]}
    - {repeat: rows, step: [0, w/rows, 0], parts: [{box: [0.93*l/n, 0.93*w/rows, [0.004, 0.01]], taper: 0.78, at: [(l/n - l)/2, (w/rows - w)/2, 0], repeat: n, step: [l/n, 0, 0]}]}
variants:
  slab: {weight: 3, parts: [{use: moulded}]}
  wrapped: {weight: 2, sizes: {l: 0.1..0.13}, parts: [{box: [l, 0.032, 0.02], round: 0.006}, {box: [l + 0.028, 0.036, 0.002]}]}
  square: {sizes: {l: 0.09, w: 0.09, n: 4, rows: 4}, parts: [{use: moulded}]}
  narrow: {sizes: {l: 0.12, w: 0.035, n: 5, rows: 1|2}, parts: [{use: moulded}]}
