name: coaster
aliases: [drink coaster, beer mat]
keywords: [tableware, drinks, mat, bar, trivet]
description: A small, thin mat for a glass to stand on.
sizes: {w: 0.09..0.11, h: 0.003..0.008}
variants:
  round: {weight: 2, parts: [{cylinder: [w, w, h]}]}
  square: {weight: 2, parts: [{box: [w, w, h], corner: 0.004..0.015}]}
  rimmed: {parts: [{revolve: [[0, 0], [w/2, 0], [w/2, 0.01]], wall: 0.004}]}
