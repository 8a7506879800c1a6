name: compact disc
aliases: [cd, optical disc]
keywords: [electronics, music, storage, blu-ray, vinyl record, dvd]
description: A very thin round plate with a small hole in the middle.
sizes: {r: 0.06}
parts: [{revolve: [[0.0075, 0], [r, 0], [r, 0.0012], [0.0075, 0.0012]], loop: true, turn: [0|0|90, 0, 0]}]
variants:
  standard: {weight: 5}
  mini: {sizes: {r: 0.04}}
