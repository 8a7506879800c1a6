name: bucket
aliases: [pail]
keywords: [container, cleaning, water, paint, ice bucket, mop bucket]
description: An open, tapering tub with a swinging handle.
sizes:
  r: 0.12..0.17
  h: r*(1.6..2.2)
  base: r*(0.68..0.85)
  swing: 55..95
  square: 0
  long: 1
parts:
  - {revolve: [[0, 0], [base, 0], [r, 0.96*h], [1.05*r, 0.97*h], [1.05*r, h]], wall: 0.003, square: square, scale: [1, long, 1]}
  - {ring: 1.06*r, radius: 0.003..0.006, sweep: 180, scale: [1, 1.1*long, 1], turn: [swing, 0, 0], at: [0, 0, 0.92*h]}
variants:
  handle up:
    weight: 2
  handle down:
    weight: 2
    sizes: {swing: -30..0}
  lidded:
    sizes: {h: r*(2..2.6), base: 0.88*r, swing: -30|85}
    parts: [{cylinder: [2.14*r, 2.14*r, [h - 0.01, h + 0.008]]}]
  mop:
    sizes: {square: 0.6..0.8, long: 1.2..1.5}
  wooden:
    sizes: {h: r*(1.5..1.9)}
    parts:
      - {revolve: [[0, 0], [base, 0], [r, h]], wall: 0.015}
      - {ring: base + (r - base)*(0.2 + 0.55*f), radius: 0.007, at: [0, 0, 0.2*h], to: [0, 0, 0.75*h], repeat: 2}
      - {box: [0.02, 0.06, [0.8*h, 1.15*h]], at: [r, 0, 0], mirror: x}
  shallow: {sizes: {r: 0.08..0.16, h: r*(1.2..1.5), swing: -20|80}}
