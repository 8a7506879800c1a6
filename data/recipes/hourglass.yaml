name: hourglass
aliases: [sandglass, sand timer]
keywords: [timer, time, sand, decor, egg timer]
description: Two bulbs that meet at a narrow neck, often between plates joined by posts.
sizes: {r: 0.03..0.045, h: r*(1.8..2.8)}
parts:
  - {revolve: [[0.08*r, 0], [0.6*r, 0.3*h], [r, 0.7*h], [0.75*r, h]], smooth: true, mirror: z}
variants:
  framed:
    weight: 3
    parts:
      - {cylinder: [3*r, 3*r, [h, h + 0.008]], square: 0|0|1, mirror: z}
      - {cylinder: [0.007, 0.007, 2*h], at: [1.25*r, 0, 0], around: 3|4}
  bare: {}
  turned posts:
    sizes: {r: 0.04..0.06}
    parts:
      - {revolve: [[1.6*r, h], [1.7*r, h + 0.008], [1.5*r, h + 0.02]], mirror: z}
      - {revolve: [[0.009, 0], [0.004, 0.15*h], [0.009, 0.55*h], [0.004, 0.85*h], [0.008, h]], at: [1.35*r, 0, 0], around: 3, mirror: z}
  egg timer:
    sizes: {r: 0.008..0.012, h: 0.04..0.05}
    parts: [{cylinder: [2.5*r, 2.5*r, [0.85*h, 1.05*h]], mirror: z}]
