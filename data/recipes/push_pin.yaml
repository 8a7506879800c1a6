name: push pin
aliases: [drawing pin, thumbtack]
keywords: [stationery, office, notice board, pin, tack, map pin]
description: A short sharp needle under a plastic grip, a ball or a flat head.
sizes: {l: 0.008..0.012, r: 0.004..0.005}
parts: [{revolve: [[0.0001, -l], [0.0006, 0.002 - l], [0.0006, 0.001]]}]
variants:
  spool: {weight: 2, parts: [{revolve: [[r, 0], [0.9*r, 0.002], [0.5*r, 0.003], [0.42*r, 0.01], [0.8*r, 0.011], [0.8*r, 0.013]]}]}
  flat head: {parts: [{revolve: [[1.15*r, 0], [0.7*r, 0.0012], [0, 0.0018]]}]}
  ball head: {sizes: {l: 0.012..0.02}, parts: [{ellipsoid: [1.4*r, 1.4*r, 1.4*r], at: [0, 0, 0.5*r]}]}
