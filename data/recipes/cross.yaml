name: cross
keywords: [symbol, religious, crucifix, christian, plus sign, grave marker]
description: An upright bar crossed by a shorter or an equal one.
sizes: {h: 0.1..1.2, w: 0.55..0.7, bar: 0.09..0.16, t: 0.05..0.1, z: 0.68..0.74}
define:
  bars: [{box: [bar, t, [0, 1]]}, {box: [w, t, bar], at: [0, 0, z]}]
variants:
  latin: {weight: 3, parts: [{use: bars, scale: h}]}
  plus: {sizes: {w: 1, z: 0.5, bar: 0.24..0.36, t: 0.12..0.3, h: 0.08..0.4}, parts: [{use: bars, scale: h}]}
  on a base: {parts: [{scale: h, parts: [{use: bars}, {box: [0.3 + 0.14*i, 0.2 + 0.14*i, 0.07], step: [0, 0, -0.07], repeat: 2}]}]}
  celtic: {parts: [{scale: h, parts: [{use: bars}, {cylinder: [0.75*w, 0.75*w, 0.7*t], wall: 0.05, turn: [90, 0, 0], at: [0, 0, z]}]}]}
  flared: {sizes: {h: 0.05..0.3}, parts: [{scale: h, parts: [{extrude: [[-0.04, 0], [0.04, 0], [0.22, 0.5], [-0.22, 0.5]], plane: xz, depth: t, around: 4, axis: y}]}]}
