name: hourglass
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
