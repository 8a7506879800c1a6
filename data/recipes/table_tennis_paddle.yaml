name: table tennis paddle
aliases: [ping pong paddle, table tennis bat, ping pong bat, table tennis racket]
keywords: [sport, table tennis, ping pong, paddle, pickleball]
description: A flat round blade on a short handle.
sizes: {w: 0.148..0.155, h: 0.155..0.168, t: 0.009..0.014, grip: 0.1, boxy: 0..0.12, lie: 0}
parts:
  - turn: [lie, 0, 0]
    parts: [{cylinder: [w, h, t], square: boxy, turn: [90, 0, 0], at: [0, 0, h/2]}, {cylinder: [0.034, 0.024, [-grip, 0.02]], taper: [0.78, 0.9], square: 0.4}]
variants:
  upright: {}
  lying: {sizes: {lie: -90}}
  penhold: {sizes: {grip: 0.075, w: 0.138, boxy: 0.35}}
