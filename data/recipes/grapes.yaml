name: grapes
aliases: [bunch of grapes, grape]
parent: fruit
keywords: [fruit, food, produce, vine, bunch, wine]
description: A tapering bunch of small, round berries on a stalk.
sizes: {r: 0.009..0.012, oval: 1..1.25, rows: 6, wide: 3.2}
define:
  bunch:
    - {tube: [[0, 0, -r], [0, 0, 0.025], [0.012, 0, 0.04]], radius: 0.002}
    - repeat: rows
      step: [0, 0, -1.75*r]
      parts: [{sizes: {out: r*(wide - (wide - 1.1)*f), spin: 30*i}, turn: [0, 0, spin], parts: [{ellipsoid: [2*r, 2*r, 2*r*oval], at: [out*(0.75..1.1), 0, r*(-0.4..0.4)], around: 6, vary: true}]}]
    - {ellipsoid: [2*r, 2*r, 2*r], at: [r, 0, 0.8*r], around: 3}
variants:
  hanging: {weight: 2, parts: [{use: bunch}]}
  lying: {weight: 2, parts: [{use: bunch, turn: [0, 78, 0]}]}
  long: {sizes: {rows: 8, wide: 2.6}, parts: [{use: bunch}]}
  short: {sizes: {rows: 4, wide: 2.6}, parts: [{use: bunch, turn: [0, 70, 0]}]}
