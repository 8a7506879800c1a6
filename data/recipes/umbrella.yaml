name: umbrella
aliases: [brolly]
keywords: [rain, personal, canopy, shade, weather]
description: A thin, domed canopy on a central shaft, open or furled.
sizes:
  r: 0.45..0.62
  rise: r*(0.35..0.55)
  shaft: 0.75..0.95
define:
  canopy:
    - {revolve: [[r, -rise], [0.75*r, -0.48*rise], [0.4*r, -0.13*rise], [0, 0]], open: true, smooth: true}
    - {tube: [[0, 0, -1.1*rise], [0.55*r, 0, -0.28*rise]], radius: 0.003, around: 8}
  stick:
    - {tube: [[0, 0, 0.07], [0, 0, -shaft]], radius: 0.006}
    - one_of:
        - {ring: 0.045, radius: 0.012, sweep: 180, turn: [-90, 0, 0], at: [0.045, 0, -shaft]}
        - {cylinder: [0.032, 0.032, 0.12], at: [0, 0, -shaft]}
variants:
  open:
    weight: 3
    parts: [{use: canopy}, {use: stick}]
  patio:
    weight: 2
    sizes: {r: 1..1.6, rise: r*(0.25..0.42)}
    parts:
      - {revolve: [[r, -rise - (0..0.14)], [r, -rise], [0, 0]], open: true, square: 0|0|1}
      - {revolve: [[0.26, -2.4], [0.25, -2.33], [0.022, -2.3], [0.022, 0.08]]}
  furled:
    parts: [{use: stick}, {revolve: [[0.015, -0.8*shaft], [0.03..0.055, -0.7*shaft], [0.008, 0]]}]
  bubble:
    sizes: {r: 0.38..0.45, rise: r*(0.8..1)}
    parts: [{use: canopy}, {use: stick}]
  folding:
    parts: [{revolve: [[0.016, 0], [0.018, 0.05], [0.008, 0.055], [0.028, 0.07], [0.024..0.03, 0.2], [0.015, 0.24..0.3]]}]
