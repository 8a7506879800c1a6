name: tub
keywords: [container, plastic, margarine, yogurt, ice cream, washtub, basin]
description: A wide, slightly tapering container, lidded for food or open for washing.
sizes: {r: 0.05..0.075, h: r*(0.9..1.7), square: 0, long: 1}
define:
  lidded: [{revolve: [[0.82*r, 0], [r, 0.88*h], [1.06*r, 0.88*h], [1.06*r, h], [0.96*r, h], [0.95*r, 0.95*h]], square: square, scale: [long, 1, 1]}]
  open: [{revolve: [[0, 0], [0.8*r, 0], [r, 0.96*h], [1.07*r, h]], wall: 0.03*r, square: square, scale: [long, 1, 1]}]
variants:
  round: {weight: 3, parts: [{use: lidded}]}
  oblong: {weight: 3, sizes: {square: 0.6..0.8, long: 1.3..1.5, h: r*(0.9..1.3)}, parts: [{use: lidded}]}
  bath: {weight: 2, sizes: {r: 0.34..0.39, h: 0.45..0.6, square: 0.4..0.7, long: 2..2.3}, parts: [{use: open}]}
  wash:
    weight: 2
    sizes: {r: 0.2..0.32, h: r*(0.8..1.3), long: 1|1.4}
    parts: [{use: open}, {ring: 0.05, radius: 0.008, sweep: 180, turn: [90, 0, 90], at: [long*r, 0, h], mirror: x}]
  storage: {sizes: {r: 0.15..0.22, square: 0.85, long: 1.4}, parts: [{one_of: [{use: lidded}, {use: open}]}]}
  tall: {sizes: {h: r*(2..2.6)}, parts: [{use: lidded}]}
