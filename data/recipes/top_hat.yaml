name: top hat
aliases: [stovepipe hat]
parent: hat
keywords: [headwear, formal, magician, victorian, clothing]
description: A tall, flat-topped cylinder with a narrow brim.
sizes: {r: 0.083..0.095, h: 0.13..0.17, top: 1..1.1, brim: 0.04..0.06}
parts:
  - {revolve: [[r + brim, 0.004..0.02], [r + 0.6*brim, 0], [r, 0], [0.96*r, h/2], [top*r, h], [0, h]], wall: 0.003, scale: [1, 1.14, 1]}
  - {cylinder: [2.05*r, 2.33*r, [0, 0.03]], open: true}
variants:
  classic: {weight: 2}
  stovepipe: {sizes: {h: 0.19..0.26, top: 1}}
  flared: {sizes: {top: 1.25..1.45, h: 0.17..0.22, brim: 0.07}}
  coachman: {sizes: {h: 0.1..0.12}}
