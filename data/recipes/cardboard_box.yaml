name: cardboard box
aliases: [shipping box, moving box]
parent: box
keywords: [packaging, parcel, package, delivery, warehouse, corrugated]
description: A box of card, taped shut or with its four flaps open.
sizes: {w: 0.25..0.7, d: w*(0.6..1), h: w*(0.4..0.95)}
define:
  opened:
    - {box: [w, d, [0, h]], without: [top]}
    - {box: [w, 0.004, [0, d/2]], turn: [-(low..high), 0, 0], at: [0, d/2, h], mirror: y, vary: true}
    - {box: [0.004, d, [0, d/2]], turn: [0, low..high, 0], at: [w/2, 0, h], mirror: x, vary: true}
variants:
  taped: {weight: 4, parts: [{box: [w, d, [0, h]]}]}
  flaps spread: {weight: 2, parts: [{use: opened, sizes: {low: 40, high: 140}}]}
  ajar: {parts: [{use: opened, sizes: {low: -85, high: -50}}]}
  flat: {sizes: {h: w*(0.15..0.35)}, parts: [{box: [w, d, [0, h]]}]}
  flaps up: {parts: [{use: opened, sizes: {low: -15, high: 25}}]}
  tall: {sizes: {w: 0.25..0.5, h: w*(1.1..1.9)}, parts: [{box: [w, d, [0, h]]}]}
