name: oil drum
aliases: [oil barrel, fuel drum]
parent: barrel
keywords: [container, industrial, fuel, chemical, steel, warehouse]
description: A straight steel cylinder with rolled hoops and a bung in its top.
sizes: {h: 0.85..0.92, r: 0.28..0.3, hoops: 4}
parts:
  - {ring: r, radius: 0.01, at: [0, 0, 0], to: [0, 0, h], repeat: hoops}
define:
  closed:
    - {cylinder: [2*r, 2*r, [0.01, h - 0.015]]}
    - {cylinder: [0.07, 0.07, 0.03], at: [0.7*r, 0, h - 0.01]}
variants:
  closed: {weight: 4, parts: [{use: closed}]}
  open: {parts: [{revolve: [[0, 0], [r, 0], [r, h]], wall: 0.003}]}
  slim: {sizes: {h: 0.6..0.76, r: 0.18..0.23}, parts: [{use: closed}]}
  ribbed: {sizes: {hoops: 6|8}, parts: [{use: closed}]}
