name: log pile
aliases: [woodpile, log stack]
parent: pile
keywords: [firewood, timber, stack, logs, forest]
description: Logs stacked side by side in rows.
sizes: {r: 0.06..0.1, l: r*(5..8), rows: 3, across: 4, narrow: 1}
parts:
  - at: [0, 0, r]
    step: [0, 0, 1.75*r]
    repeat: rows
    sizes: {row: i}
    parts:
      - {parts: [{tube: [[0, -l*(0.45..0.55), 0], [0, l*(0.45..0.55), 0]], radius: r*(0.88..1.05), at: [r*(2*i + 1 - across + narrow*row + (1 - narrow)*(row%2)), 0, 0], repeat: across - narrow*row, vary: true}]}
variants:
  pyramid: {weight: 2, sizes: {rows: 4}}
  stacked wall: {weight: 2, sizes: {rows: 4, across: 8, narrow: 0}}
  three logs: {sizes: {rows: 2, across: 2}}
  long timber: {sizes: {r: 0.15..0.25, l: r*(14..22), across: 5}}
